import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { Operator } from '../logins/login.records';
import { OperatorNotices } from './operator-notices';

@Module({
  imports: [withModels(Operator)],
  providers: [OperatorNotices],
})
export class OperatorNoticesModule {}
