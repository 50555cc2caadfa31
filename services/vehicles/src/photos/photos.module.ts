import { FileStorage, ServiceConfig, openStorage } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { VehiclesCollectionModule } from '../inventory/vehicles.collection';
import type { ApiSettings } from '../settings';
import { MediaController } from './media.controller';
import { PhotoCleanupModule } from './photo-cleanup';
import { PhotoRemover } from './photo-remover';
import { PhotoUploads } from './photo-uploads';
import { PhotosController } from './photos.controller';
import { PhotosService } from './photos.service';

@Module({
  imports: [PhotoCleanupModule, VehiclesCollectionModule],
  controllers: [MediaController, PhotosController],
  providers: [
    PhotoRemover,
    PhotoUploads,
    PhotosService,
    {
      provide: FileStorage,
      inject: [ServiceConfig],
      useFactory: ({ settings }: ServiceConfig<ApiSettings>) => openStorage(settings),
    },
  ],
  exports: [PhotoCleanupModule, PhotoUploads],
})
export class PhotosModule {}
