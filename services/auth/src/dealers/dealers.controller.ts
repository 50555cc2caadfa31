import type { CurrentUser, DealerCaller, DealerSession } from '@forecourt/contracts';
import { Allow, BusinessPath, CurrentCaller, Describe } from '@forecourt/platform';
import { Body, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { LoginBody } from '../credentials/passwords';
import { DealershipBody, ToggleSyncQuery } from '../dealerships/dealership.inputs';
import { DealershipsService } from '../dealerships/dealerships.service';
import { SessionsService } from '../sessions/sessions.service';
import { CurrentUsers } from './current-users';
import { DealersService } from './dealers.service';
import { SignUpBody } from './sign-up.body';

@ApiTags('Dealer accounts')
@Controller()
export class DealersController {
  constructor(
    private readonly dealers: DealersService,
    private readonly dealerships: DealershipsService,
    private readonly users: CurrentUsers,
    private readonly sessions: SessionsService,
  ) {}

  @Post('business/auth/v2/sign-up')
  @Allow.anyone()
  @Describe('Create a person and their dealership, which then awaits approval', 'DealerSession')
  signUp(@Body() body: SignUpBody): Promise<DealerSession> {
    return this.dealers.signUp(body);
  }

  @Post('business/auth/v2/login')
  @HttpCode(200)
  @Allow.anyone()
  @Describe('Log in', 'DealerSession')
  logIn(@Body() body: LoginBody): Promise<DealerSession> {
    return this.dealers.logIn(body);
  }

  @Post('business/auth/check-auth-status')
  @HttpCode(200)
  @Allow.dealer('account', { evenWhenGated: true })
  @Describe('Get the current user. An email in the body is ignored', 'DealerSession')
  check(@CurrentCaller() caller: DealerCaller): Promise<DealerSession> {
    return this.dealers.actFor(caller, caller.businessId);
  }

  @Post('business/auth/logout')
  @HttpCode(200)
  @Allow.dealer('account', { evenWhenGated: true })
  @Describe('End the session', {})
  logOut(@CurrentCaller() caller: DealerCaller): Promise<void> {
    return this.sessions.end(caller);
  }

  @Post('business/auth/toggle-sync')
  @HttpCode(200)
  @Allow.dealer('feeds')
  @Describe('Turn the feed on, which queues a run, or off, which keeps the cars', 'CurrentUser')
  async toggleSync(
    @CurrentCaller() caller: DealerCaller,
    @Query() query: ToggleSyncQuery,
  ): Promise<CurrentUser> {
    await this.dealerships.toggleSync(caller, query);
    return this.users.describe(caller);
  }

  @Post('api/business/v2/create')
  @Allow.dealer('dealerships')
  @Describe('Add a dealership to the group, and switch to it', 'DealerSession')
  async addDealership(
    @CurrentCaller() caller: DealerCaller,
    @Body() body: DealershipBody,
  ): Promise<DealerSession> {
    const added = await this.dealerships.addToGroup(caller, body);
    return this.dealers.actFor(caller, added._id);
  }

  @Get('api/business/v2/switch/:businessId')
  @Allow.dealer('account', { evenWhenGated: true })
  @Describe("Get a token for another of the person's dealerships", 'DealerSession')
  switchDealership(
    @CurrentCaller() caller: DealerCaller,
    @Param() { businessId }: BusinessPath,
  ): Promise<DealerSession> {
    return this.dealers.actFor(caller, businessId);
  }
}
