import type { DealerCaller, OperatorCaller } from '@forecourt/contracts';
import { Allow, CurrentCaller, Describe } from '@forecourt/platform';
import { Body, Controller, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DealerPasswordChangeBody, PasswordChangeBody } from '../logins/login.inputs';
import { PasswordChanges } from './password-changes.service';

@Controller('api/v1')
export class PasswordChangesController {
  constructor(private readonly changes: PasswordChanges) {}

  @Put('account/password')
  @ApiTags('Dealer accounts')
  @Allow.dealer('profile', { evenWhenGated: true })
  @Describe('Change your password, which ends your other sessions, keys and webhooks', {})
  async changeAsDealer(
    @CurrentCaller() caller: DealerCaller,
    @Body() body: DealerPasswordChangeBody,
  ): Promise<object> {
    await this.changes.change(caller, body);
    return {};
  }

  @Put('operator/account/password')
  @ApiTags('Operator')
  @Allow.operator({ evenWithoutTwoStep: true })
  @Describe('Change your password, which ends your other sessions and your support keys', {})
  async changeAsOperator(
    @CurrentCaller() caller: OperatorCaller,
    @Body() body: PasswordChangeBody,
  ): Promise<object> {
    await this.changes.change(caller, body);
    return {};
  }
}
