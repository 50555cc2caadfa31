import type { DealerCaller, DealerSession } from '@forecourt/contracts';
import { Allow, BusinessPath, CurrentCaller, Describe } from '@forecourt/platform';
import { Body, Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { LinkTokenBody } from '../credentials/link-tokens';
import { DealershipBody } from '../dealerships/dealership.inputs';
import { DealershipsService } from '../dealerships/dealerships.service';
import { LoginBody } from '../logins/login.inputs';
import { Logins } from '../logins/logins';
import { CurrentUsers } from './current-users';
import { DealersService } from './dealers.service';
import { EmailConfirmations } from './email-confirmations';
import { SignUpBody } from './sign-up.body';

@ApiTags('Dealer accounts')
@Controller()
export class DealersController {
  constructor(
    private readonly dealers: DealersService,
    private readonly dealerships: DealershipsService,
    private readonly users: CurrentUsers,
    private readonly confirmations: EmailConfirmations,
    private readonly logins: Logins,
  ) {}

  @Post('business/auth/v2/sign-up')
  @Allow.anyone()
  @Describe('Create a person and their dealership, which then awaits approval', 'DealerSession')
  signUp(@Body() body: SignUpBody): Promise<DealerSession> {
    return this.dealers.signUp(body);
  }

  @Post('api/v1/account/email-confirmations')
  @HttpCode(200)
  @Allow.dealer('profile', { evenWhenGated: true })
  @Describe('Mail the link that confirms your login address again', { email: 'string' })
  async resendConfirmation(@CurrentCaller() caller: DealerCaller): Promise<{ email: string }> {
    return { email: await this.confirmations.resend(caller) };
  }

  @Post('api/v1/account/email-confirmations/confirm')
  @HttpCode(200)
  @Allow.anyone()
  @Describe("Confirm a login address, given its link's token", { email: 'string' })
  async confirmEmail(@Body() { token }: LinkTokenBody): Promise<{ email: string }> {
    return { email: await this.confirmations.confirm(token) };
  }

  @Post('business/auth/v2/login')
  @HttpCode(200)
  @Allow.anyone()
  @Describe(
    'Log in. With two-step login on and no otp, the error code is otp_required',
    'DealerSession',
  )
  logIn(@Body() body: LoginBody): Promise<DealerSession> {
    return this.dealers.logIn(body);
  }

  @Post('business/auth/check-auth-status')
  @HttpCode(200)
  @Allow.dealer('account', { evenWhenGated: true })
  @Describe('Get the current user. An email in the body is ignored', 'DealerSession')
  check(@CurrentCaller() caller: DealerCaller): Promise<DealerSession> {
    return this.users.sessionOf(caller);
  }

  @Post('business/auth/logout')
  @HttpCode(200)
  @Allow.dealer('account', { evenWhenGated: true })
  @Describe('End the session', {})
  logOut(@CurrentCaller() caller: DealerCaller): Promise<void> {
    return this.logins.logOut(caller);
  }

  @Post('api/business/v2/create')
  @Allow.dealer('dealerships')
  @Describe('Add a dealership to the group, and switch to it', 'DealerSession')
  async addDealership(
    @CurrentCaller() caller: DealerCaller,
    @Body() body: DealershipBody,
  ): Promise<DealerSession> {
    const added = await this.dealerships.addToGroup(caller, body);
    return this.dealers.switchTo(caller, added._id);
  }

  @Get('api/business/v2/switch/:businessId')
  @Allow.dealer('profile', { evenWhenGated: true })
  @Describe("Get a token for another of the person's dealerships", 'DealerSession')
  switchDealership(
    @CurrentCaller() caller: DealerCaller,
    @Param() { businessId }: BusinessPath,
  ): Promise<DealerSession> {
    return this.dealers.switchTo(caller, businessId);
  }
}
