import { Module } from '@nestjs/common';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { DelegatesModule } from '../delegates/delegates.module';
import { LoginsModule } from '../logins/logins.module';
import { TeamModule } from '../team/team.module';
import { PasswordChangesController } from './password-changes.controller';
import { PasswordChanges } from './password-changes.service';

@Module({
  imports: [DealershipsModule, DelegatesModule, LoginsModule, TeamModule],
  controllers: [PasswordChangesController],
  providers: [PasswordChanges],
  exports: [PasswordChanges],
})
export class PasswordChangesModule {}
