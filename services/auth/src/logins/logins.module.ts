import { RateLimiterModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { Operator, Person } from '../core/login.records';
import { TwoStepRecord } from '../core/two-step.record';
import { CredentialsModule } from '../credentials/credentials.module';
import { SessionsModule } from '../sessions/sessions.module';
import { Authenticators } from './authenticators';
import { Logins } from './logins';

@Module({
  imports: [
    withModels(Person, Operator, TwoStepRecord),
    AuditModule,
    CredentialsModule,
    RateLimiterModule,
    SessionsModule,
  ],
  providers: [Authenticators, Logins],
  exports: [Authenticators, Logins],
})
export class LoginsModule {}
