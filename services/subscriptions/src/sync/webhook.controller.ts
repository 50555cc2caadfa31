import { STRIPE_WEBHOOK_PATH } from '@forecourt/contracts';
import { Allow, AppError, Describe, KeepsBodyAsText, ServiceConfig } from '@forecourt/platform';
import { Controller, HttpCode, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import Stripe from 'stripe';
import type { BillingSettings } from '../settings';
import { StripeEvents } from './stripe-events';

@ApiTags('Billing')
@Controller()
export class WebhookController {
  constructor(
    private readonly config: ServiceConfig<BillingSettings>,
    private readonly events: StripeEvents,
  ) {}

  @Post(STRIPE_WEBHOOK_PATH)
  @HttpCode(200)
  @KeepsBodyAsText()
  @Allow.anyone()
  @Describe('For Stripe alone, which proves itself by its Stripe-Signature header', {})
  async receive(@Req() request: FastifyRequest): Promise<void> {
    await this.events.record([this.verified(request)]);
  }

  private verified({ body, headers }: FastifyRequest): Stripe.Event {
    const secret = this.config.settings.STRIPE_WEBHOOK_SECRET;
    const signature = headers['stripe-signature'];
    try {
      if (secret && signature && typeof body === 'string') {
        return Stripe.webhooks.constructEvent(body, signature, secret);
      }
    } catch {
      // Why it failed is not for the sender to learn.
    }
    throw new AppError(
      400,
      'bad_signature',
      'The signature is missing, wrong or over five minutes old.',
    );
  }
}
