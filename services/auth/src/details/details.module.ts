import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { DealersModule } from '../dealers/dealers.module';
import { Dealership } from '../dealerships/dealership.records';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { DetailsController } from './details.controller';
import { DetailsService } from './details.service';
import { FeedAlerts } from './feed-alerts';
import { FeedSettings } from './feed-settings';
import { Geocoder } from './geocoder';

@Module({
  imports: [withModels(Dealership), DealersModule, DealershipsModule],
  controllers: [DetailsController],
  providers: [DetailsService, FeedAlerts, FeedSettings, Geocoder],
})
export class DetailsModule {}
