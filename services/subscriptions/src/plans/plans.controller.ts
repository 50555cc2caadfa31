import type { PlanList } from '@forecourt/contracts';
import { Describe, ServiceConfig } from '@forecourt/platform';
import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { AllowOwner } from '../accounts/allow-owner';
import type { BillingSettings } from '../settings';
import { PlansService } from './plans.service';

@ApiTags('Subscriptions')
@Controller('business/subscriptions')
export class PlansController {
  constructor(
    private readonly plans: PlansService,
    private readonly config: ServiceConfig<BillingSettings>,
  ) {}

  @Get('get-all-subscriptions')
  @AllowOwner()
  @Describe('List the plans, cheapest first', 'PlanList')
  async list(): Promise<PlanList> {
    const publishableKey = this.config.settings.STRIPE_PUBLISHABLE_KEY ?? null;
    return { subscriptions: await this.plans.list(), publishableKey };
  }
}
