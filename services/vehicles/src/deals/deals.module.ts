import { Module } from '@nestjs/common';
import { CoreModule } from '../core/core.module';
import { PhotoStorageModule } from '../core/photos/photo-storage.module';
import { DealsInternalController } from './deals.internal.controller';
import { VehicleQueriesInternalController } from './vehicle-queries.internal.controller';

@Module({
  imports: [CoreModule, PhotoStorageModule],
  controllers: [DealsInternalController, VehicleQueriesInternalController],
})
export class DealsModule {}
