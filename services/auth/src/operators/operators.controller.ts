import type { OperatorAccount, OperatorCaller, OperatorSession } from '@forecourt/contracts';
import { Allow, CurrentCaller, Describe } from '@forecourt/platform';
import { Body, Controller, Delete, Get, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { LoginBody } from '../logins/login.inputs';
import { Logins } from '../logins/logins';
import { OperatorsService } from './operators.service';

@ApiTags('Operator')
@Controller('api/v1/operator')
export class OperatorsController {
  constructor(
    private readonly operators: OperatorsService,
    private readonly logins: Logins,
  ) {}

  @Post('sessions')
  @HttpCode(200)
  @Allow.anyone()
  @Describe('Sign in as an operator', 'OperatorSession')
  signIn(@Body() body: LoginBody): Promise<OperatorSession> {
    return this.operators.signIn(body);
  }

  @Delete('sessions/current')
  @Allow.operator({ evenWithoutTwoStep: true })
  @Describe('Sign out', { id: 'string' })
  async signOut(@CurrentCaller() caller: OperatorCaller): Promise<{ id: string }> {
    await this.logins.logOut(caller);
    return { id: 'current' };
  }

  @Get('account')
  @Allow.operator({ evenWithoutTwoStep: true })
  @Describe('Read your own account', 'OperatorAccount')
  async account(@CurrentCaller() caller: OperatorCaller): Promise<OperatorAccount> {
    const { _id: id, email } = await this.logins.of(caller);
    return { id, email, needsTwoStep: caller.needsTwoStep };
  }
}
