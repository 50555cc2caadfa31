import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { PlansController } from './plans.controller';
import { PlanRecord, PlansService } from './plans.service';

@Module({
  imports: [withModels(PlanRecord)],
  controllers: [PlansController],
  providers: [PlansService],
  exports: [PlansService],
})
export class PlansModule {}
