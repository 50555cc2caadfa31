import type { BuyerCaller, BuyerSession } from '@forecourt/contracts';
import { Allow, CurrentCaller, Describe } from '@forecourt/platform';
import { Body, Controller, Delete, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BuyerSignInBody, CodeRequestBody } from './buyer.inputs';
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

  @Delete('sessions/current')
  @Allow.buyer()
  @Describe('Sign out', { id: 'string' })
  async signOut(@CurrentCaller() caller: BuyerCaller): Promise<{ id: string }> {
    await this.buyers.signOut(caller);
    return { id: 'current' };
  }
}
