import { Module } from '@nestjs/common';
import { DealershipSummariesModule } from '../dealerships/dealership-summaries';
import { VehiclesCollectionModule } from '../core/vehicles.collection';
import { ShownVehiclesModule } from '../core/shown-vehicles';
import { PhotosModule } from '../photos/photos.module';
import { DealsService } from './deals.service';
import { ReportFacts } from './report-facts';
import { VehicleStates } from './vehicle-states';

@Module({
  imports: [VehiclesCollectionModule, DealershipSummariesModule, ShownVehiclesModule, PhotosModule],
  providers: [DealsService, ReportFacts, VehicleStates],
})
export class DealsModule {}
