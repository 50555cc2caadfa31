import { AuditTrail, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { ApiKeyRecord } from '../core/api-key.record';
import { AuditRecord } from '../core/audit.record';
import { BuyerRecord } from '../core/buyer.record';
import { Dealership } from '../core/dealership.records';
import { DelegateKeyRecord } from '../core/delegate-key.record';
import { Operator, Person } from '../core/login.records';
import { AnonymousLabel, AnonymousLabels } from './anonymous-labels';
import { AuditLog } from './audit-log';
import { AuditNames } from './audit-names';
import { AuditController } from './audit.controller';
import { StoredAuditTrail } from './stored-audit-trail';

@Module({
  imports: [
    withModels(AuditRecord, AnonymousLabel, Person, Operator, BuyerRecord),
    withModels(Dealership, DelegateKeyRecord, ApiKeyRecord),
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
