import type { BillingTerms, OperatorCaller } from '@forecourt/contracts';
import { Allow, CurrentCaller, Describe } from '@forecourt/platform';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { TermsBody } from './terms.inputs';
import { TermsService } from './terms.service';

@ApiTags('Operator')
@Controller('api/v1/operator/billing')
export class TermsController {
  constructor(private readonly terms: TermsService) {}

  @Get()
  @Allow.operator()
  @Describe('Read the trial, the group price and which Stripe is in use', 'BillingTerms')
  get(): Promise<BillingTerms> {
    return this.terms.describe();
  }

  @Put()
  @Allow.operator()
  @Describe(
    'Set the trial of new subscriptions, or what groups pay from next month',
    'BillingTerms',
  )
  change(@CurrentCaller() caller: OperatorCaller, @Body() body: TermsBody): Promise<BillingTerms> {
    return this.terms.change(caller, body);
  }
}
