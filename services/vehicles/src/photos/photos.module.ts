import { FileStorage, ServiceConfig, openStorage, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { VehiclesCollectionModule } from '../core/vehicles.collection';
import type { ApiSettings } from '../settings';
import { KeptPhoto } from '../core/photos/kept-photo.record';
import { MediaController } from './media.controller';
import { CopyReplacer } from './mirror/copy-replacer';
import { DueVehicles } from './mirror/due-vehicles';
import { MirrorLease } from './mirror/mirror-lease';
import { PhotoCopier } from './mirror/photo-copier';
import { PhotoMirror } from './mirror/photo-mirror';
import { PhotoCleanupModule } from '../core/photos/photo-cleanup';
import { PhotoRemover } from './photo-remover';
import { PhotoUploads } from './photo-uploads';
import { PhotosController } from './photos.controller';
import { PhotosService } from './photos.service';

@Module({
  imports: [PhotoCleanupModule, VehiclesCollectionModule, withModels(KeptPhoto)],
  controllers: [MediaController, PhotosController],
  providers: [
    CopyReplacer,
    DueVehicles,
    MirrorLease,
    PhotoCopier,
    PhotoMirror,
    PhotoRemover,
    PhotoUploads,
    PhotosService,
    {
      provide: FileStorage,
      inject: [ServiceConfig],
      useFactory: ({ settings }: ServiceConfig<ApiSettings>) => openStorage(settings),
    },
  ],
  exports: [FileStorage, PhotoCleanupModule, PhotoUploads],
})
export class PhotosModule {}
