import { DiskStorage, FileStorage, ServiceConfig } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import type { ApiSettings } from '../settings';
import { MediaController } from './media.controller';
import { PhotoUploads } from './photo-uploads';

@Module({
  controllers: [MediaController],
  providers: [
    PhotoUploads,
    {
      provide: FileStorage,
      inject: [ServiceConfig],
      useFactory: ({ settings }: ServiceConfig<ApiSettings>) =>
        new DiskStorage(settings.UPLOADS_DIR),
    },
  ],
  exports: [PhotoUploads],
})
export class PhotosModule {}
