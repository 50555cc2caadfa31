import { CallerSource, withModels } from '@forecourt/platform';
import { Global, Module } from '@nestjs/common';
import { ApiKeyRecord } from '../api-keys/api-key.record';
import { BuyerRecord } from '../buyers/buyer.record';
import { Dealership, Membership } from '../dealerships/dealership.records';
import { KeyRecord } from '../delegates/key.record';
import { TwoStepRecord } from '../two-step/two-steps';
import { AccessChangeRecord, AccessChanges } from './access-changes';
import { Session, SessionsService } from './sessions.service';
import { StoredCallers } from './stored-callers';

@Global()
@Module({
  imports: [
    withModels(
      Session,
      AccessChangeRecord,
      Membership,
      Dealership,
      BuyerRecord,
      KeyRecord,
      ApiKeyRecord,
      TwoStepRecord,
    ),
  ],
  providers: [SessionsService, AccessChanges, { provide: CallerSource, useClass: StoredCallers }],
  exports: [SessionsService, AccessChanges, CallerSource],
})
export class SessionsModule {}
