import type { RecoveryCodes, TwoStepSetup, TwoStepStatus } from '@forecourt/contracts';
import { CurrentCaller, Describe } from '@forecourt/platform';
import { Body, Controller, Get, HttpCode, Post, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PasswordBody } from '../logins/login.inputs';
import type { LoginHolder } from '../logins/logins';
import { BothStepsBody, TwoStepConfirmationBody } from './two-step.inputs';
import { TwoStepService } from './two-step.service';

interface Audience {
  name: string;
  tag: string;
  path: string;
  allow: MethodDecorator;
}

/** Dealers and operators get the same routes, each under their own path and access rule. */
export function twoStepController({ name, tag, path, allow }: Audience): Type {
  @ApiTags(tag)
  @Controller(path)
  class TwoStepController {
    constructor(private readonly twoStep: TwoStepService) {}

    @Get()
    @allow
    @Describe('Whether two-step login is on', 'TwoStepStatus')
    status(@CurrentCaller() caller: LoginHolder): Promise<TwoStepStatus> {
      return this.twoStep.status(caller);
    }

    @Post('setup')
    @HttpCode(200)
    @allow
    @Describe(
      'Get a secret for an authenticator app. Nothing is on until it is confirmed',
      'TwoStepSetup',
    )
    setUp(@CurrentCaller() caller: LoginHolder, @Body() body: PasswordBody): Promise<TwoStepSetup> {
      return this.twoStep.setUp(caller, body.password);
    }

    @Post('confirm')
    @HttpCode(200)
    @allow
    @Describe(
      'Turn two-step login on. The recovery codes are shown only this once',
      'RecoveryCodes',
    )
    confirm(
      @CurrentCaller() caller: LoginHolder,
      @Body() body: TwoStepConfirmationBody,
    ): Promise<RecoveryCodes> {
      return this.twoStep.confirm(caller, body);
    }

    @Post('recovery-codes')
    @HttpCode(200)
    @allow
    @Describe('Replace the recovery codes', 'RecoveryCodes')
    renew(
      @CurrentCaller() caller: LoginHolder,
      @Body() body: BothStepsBody,
    ): Promise<RecoveryCodes> {
      return this.twoStep.renewRecoveryCodes(caller, body);
    }

    @Post('disable')
    @HttpCode(200)
    @allow
    @Describe('Turn two-step login off', 'TwoStepStatus')
    disable(
      @CurrentCaller() caller: LoginHolder,
      @Body() body: BothStepsBody,
    ): Promise<TwoStepStatus> {
      return this.twoStep.disable(caller, body);
    }
  }
  // OpenAPI's operation ids start with the class's name, and must differ.
  return Object.defineProperty(TwoStepController, 'name', { value: name });
}
