import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { DelegatesModule } from '../delegates/delegates.module';
import { Operator } from '../logins/login.records';
import { LoginsModule } from '../logins/logins.module';
import { PasswordChangesModule } from '../password-changes/password-changes.module';
import { OperatorsController } from './operators.controller';
import { OperatorsService } from './operators.service';

@Module({
  imports: [withModels(Operator), DelegatesModule, LoginsModule, PasswordChangesModule],
  controllers: [OperatorsController],
  providers: [OperatorsService],
})
export class OperatorsModule {}
