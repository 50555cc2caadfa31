import { AuditTrail, withModels } from '@forecourt/platform';
import { Global, Module } from '@nestjs/common';
import { BuyerRecord } from '../buyers/buyer.record';
import { Dealership } from '../dealerships/dealership.records';
import { KeyRecord } from '../delegates/key.record';
import { Operator, Person } from '../logins/login.records';
import { AuditLog } from './audit-log';
import { AuditController } from './audit.controller';
import { AuditRecord } from './audit.record';
import { StoredAuditTrail } from './stored-audit-trail';

@Global()
@Module({
  imports: [withModels(AuditRecord, Person, Operator, BuyerRecord, Dealership, KeyRecord)],
  controllers: [AuditController],
  providers: [AuditLog, { provide: AuditTrail, useClass: StoredAuditTrail }],
  exports: [AuditTrail],
})
export class AuditModule {}
