import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { ApiKeyRecord } from '../core/api-key.record';
import { DelegateKeyRecord } from '../core/delegate-key.record';
import { DealersModule } from '../dealers/dealers.module';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { SessionsModule } from '../sessions/sessions.module';
import { ApiKeysController } from './api-keys.controller';
import { ApiKeysService } from './api-keys.service';
import { DelegateKeysService } from './delegate-keys.service';
import { DelegateLinks } from './delegate-links';
import { DelegatesController } from './delegates.controller';

@Module({
  imports: [
    withModels(ApiKeyRecord, DelegateKeyRecord),
    AuditModule,
    DealersModule,
    DealershipsModule,
    SessionsModule,
  ],
  controllers: [ApiKeysController, DelegatesController],
  providers: [ApiKeysService, DelegateKeysService, DelegateLinks],
  exports: [ApiKeysService, DelegateKeysService],
})
export class KeysModule {}
