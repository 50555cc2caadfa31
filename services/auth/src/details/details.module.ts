import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { Dealership } from '../core/dealership.records';
import { DealersModule } from '../dealers/dealers.module';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { DealershipRemovalController } from './dealership-removal.controller';
import { DetailsController } from './details.controller';
import { DetailsService } from './details.service';
import { FeedSettings } from './feed-settings';
import { Geocoder } from './geocoder';

@Module({
  imports: [withModels(Dealership), AuditModule, DealersModule, DealershipsModule],
  controllers: [DetailsController, DealershipRemovalController],
  providers: [DetailsService, FeedSettings, Geocoder],
})
export class DetailsModule {}
