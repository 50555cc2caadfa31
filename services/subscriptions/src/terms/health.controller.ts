import type { BillingHealth } from '@forecourt/contracts';
import { Allow, AppError, Describe, timeLeftMs, waitAtMost } from '@forecourt/platform';
import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { StripeApi } from '../stripe/stripe-api';
import { explainStripe } from '../stripe/stripe-errors';

@ApiTags('Operator')
@Controller('api/v1/operator/billing')
export class HealthController {
  constructor(private readonly stripe: StripeApi) {}

  /** No gate moves while Stripe cannot be read, so a revoked key would otherwise go unnoticed. */
  @Get('health')
  @Allow.operator()
  @Describe('See whether Stripe answers, and accepts the key', 'BillingHealth')
  async health(): Promise<BillingHealth> {
    const silence = () => 'Stripe is not answering.';
    return { problem: await waitAtMost(timeLeftMs() * 0.75, this.problem(), silence) };
  }

  private async problem(): Promise<string | null> {
    try {
      await this.stripe.v1.prices.list({ limit: 1 });
      return null;
    } catch (error) {
      const explained = explainStripe(error);
      if (explained instanceof AppError) return explained.message;
      throw error;
    }
  }
}
