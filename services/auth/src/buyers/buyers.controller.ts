import type { Buyer, BuyerCaller, BuyerSession } from '@forecourt/contracts';
import { Allow, CurrentCaller, Describe } from '@forecourt/platform';
import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BuyerDetailsBody, BuyerSignInBody, CodeRequestBody } from './buyer.inputs';
import { BuyersService } from './buyers.service';

@ApiTags('Buyer')
@Controller('api/v1/buyer')
export class BuyersController {
  constructor(private readonly buyers: BuyersService) {}

  @Post('codes')
  @HttpCode(200)
  @Allow.anyone()
  @Describe('Mail a six-digit sign-in code', { email: 'string' })
  async sendCode(@Body() { email }: CodeRequestBody): Promise<{ email: string }> {
    await this.buyers.sendCode(email);
    return { email };
  }

  @Post('sessions')
  @HttpCode(200)
  @Allow.anyone()
  @Describe('Sign in with a code. The first time makes the account', 'BuyerSession')
  signIn(@Body() body: BuyerSignInBody): Promise<BuyerSession> {
    return this.buyers.signIn(body);
  }

  @Get('account')
  @Allow.buyer()
  @Describe('Get my name and contact details', 'Buyer')
  get(@CurrentCaller() caller: BuyerCaller): Promise<Buyer> {
    return this.buyers.get(caller);
  }

  @Put('account')
  @Allow.buyer()
  @Describe('Change my name or phone number, on my offers too', 'Buyer')
  edit(@CurrentCaller() caller: BuyerCaller, @Body() body: BuyerDetailsBody): Promise<Buyer> {
    return this.buyers.edit(caller, body);
  }

  @Delete('sessions/current')
  @Allow.buyer()
  @Describe('Sign out', { id: 'string' })
  async signOut(@CurrentCaller() caller: BuyerCaller): Promise<{ id: string }> {
    await this.buyers.signOut(caller);
    return { id: 'current' };
  }
}
