import type {
  CustomerSubscriptions,
  DealerCaller,
  DealerSession,
  PaymentStep,
  PlanQuote,
} from '@forecourt/contracts';
import { Allow, CurrentCaller, Describe } from '@forecourt/platform';
import { Body, Controller, Get, HttpCode, Patch, Post, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { AllowOwner } from '../accounts/allow-owner';
import { PlanChangesService } from './plan-changes.service';
import { StatusService } from './status.service';
import { SubscribingService } from './subscribing.service';
import { CardBody, PlanChangeBody, PlanChoice, SubscribeBody } from './subscription.inputs';

const SPEC = 'business/subscriptions';

@ApiTags('Subscriptions')
@Controller()
export class SubscriptionsController {
  constructor(
    private readonly subscribing: SubscribingService,
    private readonly changes: PlanChangesService,
    private readonly status: StatusService,
  ) {}

  @Get(`${SPEC}/get-customer-subscriptions`)
  @AllowOwner()
  @Describe('Read the subscription and the saved card', 'CustomerSubscriptions')
  read(@CurrentCaller() caller: DealerCaller): Promise<CustomerSubscriptions> {
    return this.status.read(caller);
  }

  @Get(`${SPEC}/sync-customer-and-subscriptions`)
  @Allow.dealer('account', { evenWhenGated: true })
  @Describe(
    'Read the subscription from Stripe, and answer the user with the same token',
    'DealerSession',
  )
  async sync(
    @CurrentCaller() caller: DealerCaller,
    @Req() { headers }: FastifyRequest,
  ): Promise<DealerSession> {
    const token = headers.authorization?.split(/\s+/).at(-1) ?? '';
    return { user: await this.status.syncedUser(caller), token };
  }

  @Post(`${SPEC}/create-subscription`)
  @HttpCode(200)
  @AllowOwner()
  @Describe('Subscribe through hosted Checkout, or directly with a payment method', 'PaymentStep')
  subscribe(
    @CurrentCaller() caller: DealerCaller,
    @Body() body: SubscribeBody,
  ): Promise<PaymentStep> {
    return this.subscribing.subscribe(caller, body);
  }

  @Post(`${SPEC}/update-payment-method`)
  @HttpCode(200)
  @AllowOwner()
  @Describe(
    'Change the card. It is tried on any open invoice, and `payments` says how that went',
    'PaymentStep',
  )
  changeCard(@CurrentCaller() caller: DealerCaller, @Body() body: CardBody): Promise<PaymentStep> {
    return this.subscribing.changeCard(caller, body);
  }

  @Get('api/v1/billing/quote')
  @AllowOwner()
  @Describe('See what a change of plan would cost now', 'PlanQuote')
  quote(
    @CurrentCaller() caller: DealerCaller,
    @Query() { priceId }: PlanChoice,
  ): Promise<PlanQuote> {
    return this.changes.quote(caller, priceId);
  }

  @Patch(`${SPEC}/update-customer-subscription`)
  @AllowOwner()
  @Describe(
    'Change the plan, for no more than was last quoted. Any plan, the current one too, calls off a cancellation',
    'CustomerSubscriptions',
  )
  async choosePlan(
    @CurrentCaller() caller: DealerCaller,
    @Body() body: PlanChangeBody,
  ): Promise<CustomerSubscriptions> {
    return this.status.describe({
      account: await this.changes.choosePlan(caller, body),
      connection: 'ok',
    });
  }

  @Patch(`${SPEC}/cancel-customer-subscription`)
  @AllowOwner()
  @Describe(
    'Cancel at the end of the period that is paid for, and drop a change of plan that is not paid',
    'CustomerSubscriptions',
  )
  async cancel(@CurrentCaller() caller: DealerCaller): Promise<CustomerSubscriptions> {
    return this.status.describe({ account: await this.changes.cancel(caller), connection: 'ok' });
  }
}
