import { Module } from '@nestjs/common';
import { AuctionsModule } from '../auctions/auctions.module';
import { DealershipSummariesModule } from '../dealerships/dealership-summaries';
import { MovedVehiclesModule } from '../core/moved-vehicles';
import { PhotosModule } from '../photos/photos.module';
import { BulkService } from './bulk.service';
import { CarWriter } from '../core/car-writer';
import { ExportService } from './export.service';
import { InventoryController } from './inventory.controller';
import { InventoryService } from './inventory.service';
import { MovesService } from './moves.service';
import { SpecVehiclesController } from './spec-vehicles.controller';
import { VehicleListsService } from './vehicle-lists.service';
import { VehicleWritesController } from './vehicle-writes.controller';
import { VehiclesCollectionModule } from '../core/vehicles.collection';

@Module({
  imports: [
    VehiclesCollectionModule,
    PhotosModule,
    AuctionsModule,
    DealershipSummariesModule,
    MovedVehiclesModule,
  ],
  controllers: [InventoryController, SpecVehiclesController, VehicleWritesController],
  providers: [
    BulkService,
    CarWriter,
    ExportService,
    InventoryService,
    MovesService,
    VehicleListsService,
  ],
  exports: [CarWriter],
})
export class InventoryModule {}
