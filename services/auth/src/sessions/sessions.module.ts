import { CallerSource, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { ApiKeyRecord } from '../core/api-key.record';
import { BuyerRecord } from '../core/buyer.record';
import { Dealership, Membership } from '../core/dealership.records';
import { DelegateKeyRecord } from '../core/delegate-key.record';
import { TwoStepRecord } from '../core/two-step.record';
import { AccessChangeRecord, AccessChanges } from './access-changes';
import { Session, SessionsService } from './sessions.service';
import { StoredCallers } from './stored-callers';

@Module({
  imports: [
    withModels(Session, AccessChangeRecord, Membership, Dealership),
    withModels(BuyerRecord, DelegateKeyRecord, ApiKeyRecord, TwoStepRecord),
  ],
  providers: [SessionsService, AccessChanges, { provide: CallerSource, useClass: StoredCallers }],
  exports: [SessionsService, AccessChanges, CallerSource],
})
export class SessionsModule {}
