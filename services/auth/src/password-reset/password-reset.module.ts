import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { Dealership, Membership } from '../dealerships/dealership.records';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { Person } from '../logins/login.records';
import { LoginsModule } from '../logins/logins.module';
import { PasswordChangesModule } from '../password-changes/password-changes.module';
import { PictureRecord } from '../profile/picture.record';
import { ReviewModule } from '../review/review.module';
import { InvitationRecord } from '../team/invitation.record';
import { PasswordResetController } from './password-reset.controller';
import { PasswordReset, PasswordResets } from './password-resets';
import { UnprovedLogins } from './unproved-logins';

@Module({
  imports: [
    withModels(PasswordReset, Person, PictureRecord, Dealership, Membership, InvitationRecord),
    DealershipsModule,
    LoginsModule,
    PasswordChangesModule,
    ReviewModule,
  ],
  controllers: [PasswordResetController],
  providers: [PasswordResets, UnprovedLogins],
})
export class PasswordResetModule {}
