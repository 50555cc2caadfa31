import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { DealershipSummary } from '../dealerships/dealership-summaries';
import { VehiclesCollectionModule } from '../core/vehicles.collection';
import { SyndicationController } from './syndication.controller';
import { SyndicationRecord } from './syndication.record';
import { SyndicationService } from './syndication.service';

@Module({
  imports: [withModels(SyndicationRecord, DealershipSummary), VehiclesCollectionModule],
  controllers: [SyndicationController],
  providers: [SyndicationService],
})
export class SyndicationModule {}
