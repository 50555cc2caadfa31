import { MailModule, RateLimiterModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { Operator, Person } from '../core/login.records';
import { CredentialsModule } from '../credentials/credentials.module';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { LoginsModule } from '../logins/logins.module';
import { SessionsModule } from '../sessions/sessions.module';
import { CurrentUsers } from './current-users';
import { DealersController } from './dealers.controller';
import { DealersService } from './dealers.service';
import { EmailConfirmations } from './email-confirmations';

@Module({
  imports: [
    withModels(Person, Operator),
    AuditModule,
    CredentialsModule,
    DealershipsModule,
    LoginsModule,
    MailModule,
    RateLimiterModule,
    SessionsModule,
  ],
  controllers: [DealersController],
  providers: [CurrentUsers, DealersService, EmailConfirmations],
  exports: [CurrentUsers, DealersService],
})
export class DealersModule {}
