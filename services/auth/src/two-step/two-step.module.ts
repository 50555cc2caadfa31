import { Allow, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { Person } from '../logins/login.records';
import { LoginsModule } from '../logins/logins.module';
import { twoStepController } from './two-step.controller';
import { TwoStepService } from './two-step.service';

@Module({
  imports: [withModels(Person), LoginsModule],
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
