import { RateLimiterModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { Dealership } from '../core/dealership.records';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { NoticesInternalController, TakedownNotice } from './notices.internal.controller';

@Module({
  imports: [withModels(Dealership, TakedownNotice), DealershipsModule, RateLimiterModule],
  controllers: [NoticesInternalController],
})
export class NoticesModule {}
