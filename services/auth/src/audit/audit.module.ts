import { AuditTrail, withModels } from '@forecourt/platform';
import { Global, Module } from '@nestjs/common';
import { ApiKeyRecord } from '../api-keys/api-key.record';
import { BuyerRecord } from '../buyers/buyer.record';
import { Dealership } from '../dealerships/dealership.records';
import { KeyRecord } from '../delegates/key.record';
import { Operator, Person } from '../logins/login.records';
import { AnonymousLabel, AnonymousLabels } from './anonymous-labels';
import { AuditLog } from './audit-log';
import { AuditNames } from './audit-names';
import { AuditController } from './audit.controller';
import { AuditRecord } from './audit.record';
import { StoredAuditTrail } from './stored-audit-trail';

@Global()
@Module({
  imports: [
    withModels(AuditRecord, Person, Operator, BuyerRecord, Dealership, KeyRecord, ApiKeyRecord),
    withModels(AnonymousLabel),
  ],
  controllers: [AuditController],
  providers: [
    AuditNames,
    AnonymousLabels,
    AuditLog,
    { provide: AuditTrail, useClass: StoredAuditTrail },
  ],
  exports: [AnonymousLabels, AuditTrail],
})
export class AuditModule {}
