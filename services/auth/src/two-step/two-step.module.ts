import { Allow, MailModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { Person } from '../core/login.records';
import { CredentialsModule } from '../credentials/credentials.module';
import { LoginsModule } from '../logins/logins.module';
import { SessionsModule } from '../sessions/sessions.module';
import { twoStepController } from './two-step.controller';
import { TwoStepService } from './two-step.service';

@Module({
  imports: [
    withModels(Person),
    AuditModule,
    CredentialsModule,
    LoginsModule,
    MailModule,
    SessionsModule,
  ],
  controllers: [
    twoStepController({
      name: 'DealerTwoStepController',
      tag: 'Dealer accounts',
      path: 'api/v1/account/two-step',
      allow: Allow.dealer('profile', { evenWhenGated: true }),
    }),
    twoStepController({
      name: 'OperatorTwoStepController',
      tag: 'Operator',
      path: 'api/v1/operator/account/two-step',
      allow: Allow.operator({ evenWithoutTwoStep: true }),
    }),
  ],
  providers: [TwoStepService],
  exports: [TwoStepService],
})
export class TwoStepModule {}
