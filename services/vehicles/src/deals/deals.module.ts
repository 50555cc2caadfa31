import { Module } from '@nestjs/common';
import { DealershipSummariesModule } from '../dealerships/dealership-summaries';
import { VehiclesCollectionModule } from '../inventory/vehicles.collection';
import { ListingsModule } from '../listings/listings.module';
import { PhotosModule } from '../photos/photos.module';
import { DealsService } from './deals.service';
import { ReportFacts } from './report-facts';
import { VehicleStates } from './vehicle-states';

@Module({
  imports: [VehiclesCollectionModule, DealershipSummariesModule, ListingsModule, PhotosModule],
  providers: [DealsService, ReportFacts, VehicleStates],
})
export class DealsModule {}
