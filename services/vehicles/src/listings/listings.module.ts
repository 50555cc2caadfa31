import { Module } from '@nestjs/common';
import { DealershipSummariesModule } from '../dealerships/dealership-summaries';
import { VehiclesCollectionModule } from '../inventory/vehicles.collection';
import { ListingsController } from './listings.controller';
import { ListingsService } from './listings.service';
import { ViewReporter } from './view-reporter';

@Module({
  imports: [VehiclesCollectionModule, DealershipSummariesModule],
  controllers: [ListingsController],
  providers: [ListingsService, ViewReporter],
  exports: [ListingsService],
})
export class ListingsModule {}
