import { MailModule, RateLimiterModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { Dealership } from '../core/dealership.records';
import { InvitationRecord } from '../core/invitation.record';
import { Person } from '../core/login.records';
import { PictureRecord } from '../core/picture.record';
import { CredentialsModule } from '../credentials/credentials.module';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { KeysModule } from '../keys/keys.module';
import { LoginsModule } from '../logins/logins.module';
import { ReviewModule } from '../review/review.module';
import { TeamModule } from '../team/team.module';
import { PasswordChangesController } from './password-changes.controller';
import { PasswordChanges } from './password-changes.service';
import { PasswordResetController } from './password-reset.controller';
import { PasswordReset, PasswordResets } from './password-resets';
import { UnprovedLogins } from './unproved-logins';

@Module({
  imports: [
    withModels(PasswordReset, Person, PictureRecord, Dealership, InvitationRecord),
    AuditModule,
    CredentialsModule,
    DealershipsModule,
    KeysModule,
    LoginsModule,
    MailModule,
    RateLimiterModule,
    ReviewModule,
    TeamModule,
  ],
  controllers: [PasswordChangesController, PasswordResetController],
  providers: [PasswordChanges, PasswordResets, UnprovedLogins],
  exports: [PasswordChanges],
})
export class PasswordsModule {}
