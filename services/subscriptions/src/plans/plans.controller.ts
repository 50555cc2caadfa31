import type { Plan } from '@forecourt/contracts';
import { Allow, Describe } from '@forecourt/platform';
import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PlansService } from './plans.service';

@ApiTags('Subscriptions')
@Controller('business/subscriptions')
export class PlansController {
  constructor(private readonly plans: PlansService) {}

  @Get('get-all-subscriptions')
  @Allow.dealer('billing', { evenWhenGated: true })
  @Describe('List the plans, cheapest first', { subscriptions: ['Plan'] })
  async list(): Promise<{ subscriptions: Plan[]; publishableKey: string | null }> {
    // No payment provider is connected, so there is no key for a card form.
    return { subscriptions: await this.plans.list(), publishableKey: null };
  }
}
