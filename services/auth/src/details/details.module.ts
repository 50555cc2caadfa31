import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { Dealership } from '../core/dealership.records';
import { DealersModule } from '../dealers/dealers.module';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { SessionsModule } from '../sessions/sessions.module';
import { DealershipRemovalController } from './dealership-removal.controller';
import { DealershipRemovalService } from './dealership-removal.service';
import { DetailsController } from './details.controller';
import { DetailsService } from './details.service';
import { FeedSettings } from './feed-settings';
import { Geocoder } from './geocoder';

@Module({
  imports: [withModels(Dealership), AuditModule, DealersModule, DealershipsModule, SessionsModule],
  controllers: [DetailsController, DealershipRemovalController],
  providers: [DealershipRemovalService, DetailsService, FeedSettings, Geocoder],
})
export class DetailsModule {}
