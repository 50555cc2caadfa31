import { MailModule, RateLimiterModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { AuditRecord } from '../core/audit.record';
import { Dealership } from '../core/dealership.records';
import { InvitationRecord } from '../core/invitation.record';
import { Person } from '../core/login.records';
import { PictureRecord } from '../core/picture.record';
import { DealersModule } from '../dealers/dealers.module';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { KeysModule } from '../keys/keys.module';
import { LoginsModule } from '../logins/logins.module';
import { SessionsModule } from '../sessions/sessions.module';
import { TwoStepModule } from '../two-step/two-step.module';
import { DepartedAuthors } from './departed-authors';
import { InvitationAcceptance } from './invitation-acceptance';
import { InvitationsController } from './invitations.controller';
import { InvitationsService } from './invitations.service';
import { LoggedAuthors } from './logged-authors';
import { MemberQueries } from './member-queries';
import { MembersController } from './members.controller';
import { MembersService } from './members.service';
import { Revocations } from './revocations';

@Module({
  imports: [
    withModels(AuditRecord, Dealership, InvitationRecord, Person, PictureRecord),
    AuditModule,
    DealersModule,
    DealershipsModule,
    KeysModule,
    LoginsModule,
    MailModule,
    RateLimiterModule,
    SessionsModule,
    TwoStepModule,
  ],
  controllers: [InvitationsController, MembersController],
  providers: [
    DepartedAuthors,
    InvitationAcceptance,
    InvitationsService,
    LoggedAuthors,
    MemberQueries,
    MembersService,
    Revocations,
  ],
  exports: [Revocations],
})
export class TeamModule {}
