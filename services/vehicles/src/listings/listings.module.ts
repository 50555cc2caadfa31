import { Module } from '@nestjs/common';
import { DealershipSummariesModule } from '../dealerships/dealership-summaries';
import { ShownVehiclesModule } from '../core/shown-vehicles';
import { VehiclesCollectionModule } from '../core/vehicles.collection';
import { ListingsController } from './listings.controller';
import { ListingsService } from './listings.service';
import { StorefrontsController } from './storefronts.controller';
import { StorefrontsService } from './storefronts.service';
import { ViewReporter } from './view-reporter';

@Module({
  imports: [ShownVehiclesModule, VehiclesCollectionModule, DealershipSummariesModule],
  controllers: [ListingsController, StorefrontsController],
  providers: [ListingsService, StorefrontsService, ViewReporter],
  exports: [ListingsService],
})
export class ListingsModule {}
