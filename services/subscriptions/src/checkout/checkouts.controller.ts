import type { CheckoutResult, DealerCaller } from '@forecourt/contracts';
import { CurrentCaller, Describe, Pattern } from '@forecourt/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { AllowOwner } from '../accounts/allow-owner';
import { CheckoutsService } from './checkouts.service';

class SessionQuery {
  @Pattern(/^cs_\w{1,250}$/, {
    example: 'cs_test_a1B2',
    wrong: 'sessionId is not the id of a Checkout Session.',
  })
  sessionId!: string;
}

@ApiTags('Billing')
@Controller('api/v1/billing')
export class CheckoutsController {
  constructor(private readonly checkouts: CheckoutsService) {}

  @Get('checkout')
  @AllowOwner()
  @Describe('Ask Stripe how a hosted Checkout ended', 'CheckoutResult')
  result(
    @CurrentCaller() caller: DealerCaller,
    @Query() { sessionId }: SessionQuery,
  ): Promise<CheckoutResult> {
    return this.checkouts.resultOf(caller, sessionId);
  }
}
