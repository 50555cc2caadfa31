import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { Dealership, Group, Membership } from './dealership.records';
import { DealershipsService } from './dealerships.service';

@Module({
  imports: [withModels(Dealership, Group, Membership)],
  providers: [DealershipsService],
  exports: [DealershipsService],
})
export class DealershipsModule {}
