import { Module } from '@nestjs/common';
import { VehiclesCollectionModule } from '../inventory/vehicles.collection';
import { ListingsModule } from '../listings/listings.module';
import { PhotosModule } from '../photos/photos.module';
import { DealsService } from './deals.service';

@Module({
  imports: [VehiclesCollectionModule, ListingsModule, PhotosModule],
  providers: [DealsService],
})
export class DealsModule {}
