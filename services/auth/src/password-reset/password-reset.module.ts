import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { Membership } from '../dealerships/dealership.records';
import { Person } from '../logins/login.records';
import { LoginsModule } from '../logins/logins.module';
import { PasswordResetController } from './password-reset.controller';
import { PasswordReset, PasswordResets } from './password-resets';

@Module({
  imports: [withModels(PasswordReset, Person, Membership), LoginsModule],
  controllers: [PasswordResetController],
  providers: [PasswordResets],
})
export class PasswordResetModule {}
