import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { ApiKeysModule } from '../api-keys/api-keys.module';
import { AuditRecord } from '../audit/audit.record';
import { DealersModule } from '../dealers/dealers.module';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { DelegatesModule } from '../delegates/delegates.module';
import { Person } from '../logins/login.records';
import { LoginsModule } from '../logins/logins.module';
import { PictureRecord } from '../profile/picture.record';
import { TwoStepModule } from '../two-step/two-step.module';
import { InvitationRecord } from './invitation.record';
import { InvitationsController } from './invitations.controller';
import { InvitationsService } from './invitations.service';
import { JoiningService } from './joining.service';
import { MembersController } from './members.controller';
import { MembersService } from './members.service';
import { Revocations } from './revocations';
import { Roster } from './roster';

@Module({
  imports: [
    withModels(AuditRecord, InvitationRecord, Person, PictureRecord),
    ApiKeysModule,
    DealersModule,
    DealershipsModule,
    DelegatesModule,
    LoginsModule,
    TwoStepModule,
  ],
  controllers: [InvitationsController, MembersController],
  providers: [InvitationsService, JoiningService, MembersService, Revocations, Roster],
  exports: [Revocations],
})
export class TeamModule {}
