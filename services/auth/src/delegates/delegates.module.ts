import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { DealersModule } from '../dealers/dealers.module';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { DelegateLinks } from './delegate-links';
import { DelegatesController } from './delegates.controller';
import { KeyRecord } from './key.record';
import { KeysService } from './keys.service';

@Module({
  imports: [withModels(KeyRecord), DealersModule, DealershipsModule],
  controllers: [DelegatesController],
  providers: [DelegateLinks, KeysService],
  exports: [KeysService],
})
export class DelegatesModule {}
