import { withModels } from '@forecourt/platform';
import { BullModule } from '@nestjs/bullmq';
import { Module } from '@nestjs/common';
import { KeptPhoto } from '../core/photos/kept-photo.record';
import { PhotoCleanupModule } from '../core/photos/photo-cleanup';
import { PhotoStorageModule } from '../core/photos/photo-storage.module';
import { VehicleWriterModule } from '../core/vehicle-writer';
import { VehiclesCollectionModule } from '../core/vehicles.collection';
import { OutboundModule } from '../outbound';
import { CopyReplacer } from './copies/copy-replacer';
import { DueVehicles } from './copies/due-vehicles';
import { HostStore } from './copies/host-store';
import { HostThrottle } from './copies/host-throttle';
import { PhotoCopier } from './copies/photo-copier';
import { PhotoCopySweep } from './copies/photo-copy-sweep';
import { PHOTO_QUEUE, PhotoCopyProcessor } from './copies/photo-copy.processor';
import { MediaController } from './media.controller';
import { PhotoRemover } from './photo-remover';
import { PhotoSweep } from './photo-sweep';
import { PhotoUploads } from './photo-uploads';
import { PhotosController } from './photos.controller';
import { PhotosService } from './photos.service';

const shared = [
  PhotoCleanupModule,
  PhotoStorageModule,
  VehiclesCollectionModule,
  withModels(KeptPhoto),
];

@Module({
  imports: [...shared, VehicleWriterModule],
  controllers: [MediaController, PhotosController],
  providers: [PhotoRemover, PhotoUploads, PhotosService],
  exports: [PhotoUploads],
})
export class PhotosModule {}

@Module({
  imports: [...shared, OutboundModule, BullModule.registerQueue({ name: PHOTO_QUEUE })],
  providers: [
    CopyReplacer,
    DueVehicles,
    HostStore,
    HostThrottle,
    PhotoCopier,
    PhotoCopyProcessor,
    PhotoCopySweep,
    PhotoSweep,
  ],
})
export class PhotosWorkerModule {}
