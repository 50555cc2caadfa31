import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { Dealership, Group } from '../dealerships/dealership.records';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { KeyRecord } from '../delegates/key.record';
import { Person } from '../logins/login.records';
import { Businesses } from './businesses';
import { ReviewController } from './review.controller';
import { ReviewService } from './review.service';

@Module({
  imports: [withModels(Dealership, Group, Person, KeyRecord), DealershipsModule],
  controllers: [ReviewController],
  providers: [Businesses, ReviewService],
  exports: [ReviewService],
})
export class ReviewModule {}
