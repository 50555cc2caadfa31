import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { StripeModule } from '../stripe/stripe-api';
import { PlansController } from './plans.controller';
import { PlanRecord, PlansService } from './plans.service';

@Module({
  imports: [withModels(PlanRecord), StripeModule],
  controllers: [PlansController],
  providers: [PlansService],
  exports: [PlansService],
})
export class PlansModule {}
