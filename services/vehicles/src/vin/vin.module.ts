import { ServiceConfig } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { OfflineDecoder } from './offline/offline-decoder';
import { chooseProvider } from './providers/choose-provider';
import { VinController } from './vin.controller';
import { VinService } from './vin.service';
import type { VinSettings } from './vin.settings';

export { VIN_SETTINGS } from './vin.settings';

@Module({
  controllers: [VinController],
  providers: [
    { provide: OfflineDecoder, useFactory: () => new OfflineDecoder() },
    {
      provide: VinService,
      inject: [OfflineDecoder, ServiceConfig],
      useFactory: (offline: OfflineDecoder, { settings }: ServiceConfig<VinSettings>) =>
        new VinService(offline, chooseProvider(settings)),
    },
  ],
})
export class VinModule {}
