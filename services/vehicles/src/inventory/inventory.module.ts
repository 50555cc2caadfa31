import { Module } from '@nestjs/common';
import { AuctionsModule } from '../auctions/auctions.module';
import { DealershipSummariesModule } from '../dealerships/dealership-summaries';
import { VehicleTombstonesModule } from '../core/vehicle-tombstones';
import { PhotosModule } from '../photos/photos.module';
import { BulkService } from './bulk.service';
import { VehicleWriterModule } from '../core/vehicle-writer';
import { ExportService } from './export.service';
import { InventoryController } from './inventory.controller';
import { InventoryService } from './inventory.service';
import { TransferService } from './transfer.service';
import { SpecVehiclesController } from './spec-vehicles.controller';
import { VehicleListsService } from './vehicle-lists.service';
import { VehicleWritesController } from './vehicle-writes.controller';
import { VehiclesCollectionModule } from '../core/vehicles.collection';

@Module({
  imports: [
    VehiclesCollectionModule,
    VehicleWriterModule,
    PhotosModule,
    AuctionsModule,
    DealershipSummariesModule,
    VehicleTombstonesModule,
  ],
  controllers: [InventoryController, SpecVehiclesController, VehicleWritesController],
  providers: [BulkService, ExportService, InventoryService, TransferService, VehicleListsService],
})
export class InventoryModule {}
