import { Module } from '@nestjs/common';
import { PhotosModule } from '../photos/photos.module';
import { InventoryController } from './inventory.controller';
import { InventoryService } from './inventory.service';
import { VehiclesCollectionModule } from './vehicles.collection';

@Module({
  imports: [VehiclesCollectionModule, PhotosModule],
  controllers: [InventoryController],
  providers: [InventoryService],
})
export class InventoryModule {}
