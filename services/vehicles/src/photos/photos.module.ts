import { DiskStorage, FileStorage, ServiceConfig } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import type { ApiSettings } from '../settings';
import { MediaController } from './media.controller';
import { PhotoCleanupModule } from './photo-cleanup';
import { PhotoRemover } from './photo-remover';
import { PhotoUploads } from './photo-uploads';

@Module({
  imports: [PhotoCleanupModule],
  controllers: [MediaController],
  providers: [
    PhotoRemover,
    PhotoUploads,
    {
      provide: FileStorage,
      inject: [ServiceConfig],
      useFactory: ({ settings }: ServiceConfig<ApiSettings>) =>
        new DiskStorage(settings.UPLOADS_DIR),
    },
  ],
  exports: [PhotoCleanupModule, PhotoUploads],
})
export class PhotosModule {}
