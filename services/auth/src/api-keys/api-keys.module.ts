import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { ApiKeyRecord } from './api-key.record';
import { ApiKeysController } from './api-keys.controller';
import { ApiKeysService } from './api-keys.service';

@Module({
  imports: [withModels(ApiKeyRecord), DealershipsModule],
  controllers: [ApiKeysController],
  providers: [ApiKeysService],
  exports: [ApiKeysService],
})
export class ApiKeysModule {}
