import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { TwoStepRecord, TwoSteps } from '../two-step/two-steps';
import { Operator, Person } from './login.records';
import { Logins } from './logins';

@Module({
  imports: [withModels(Person, Operator, TwoStepRecord)],
  providers: [Logins, TwoSteps],
  exports: [Logins, TwoSteps],
})
export class LoginsModule {}
