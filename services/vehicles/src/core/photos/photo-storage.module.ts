import {
  FileStorage,
  ServiceConfig,
  openStorage,
  type STORAGE_SETTINGS,
} from '@forecourt/platform';
import { Module } from '@nestjs/common';
import type { CleanedEnv } from 'envalid';

@Module({
  providers: [
    {
      provide: FileStorage,
      inject: [ServiceConfig],
      useFactory: ({ settings }: ServiceConfig<CleanedEnv<typeof STORAGE_SETTINGS>>) =>
        openStorage(settings),
    },
  ],
  exports: [FileStorage],
})
export class PhotoStorageModule {}
