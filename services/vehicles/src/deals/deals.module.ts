import { Module } from '@nestjs/common';
import { VehiclesCollectionModule } from '../inventory/vehicles.collection';
import { ListingsModule } from '../listings/listings.module';
import { PhotosModule } from '../photos/photos.module';
import { DealsService } from './deals.service';
import { ReportFacts } from './report-facts';

@Module({
  imports: [VehiclesCollectionModule, ListingsModule, PhotosModule],
  providers: [DealsService, ReportFacts],
})
export class DealsModule {}
