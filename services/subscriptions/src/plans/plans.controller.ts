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
  @Allow.dealer('account', { evenWhenGated: true })
  @Describe('List the plans, cheapest first', { subscriptions: ['Plan'] })
  async list(): Promise<{ subscriptions: Plan[] }> {
    return { subscriptions: await this.plans.list() };
  }
}
