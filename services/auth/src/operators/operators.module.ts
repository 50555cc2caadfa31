import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { Operator } from '../core/login.records';
import { KeysModule } from '../keys/keys.module';
import { LoginsModule } from '../logins/logins.module';
import { PasswordsModule } from '../passwords/passwords.module';
import { SessionsModule } from '../sessions/sessions.module';
import { OperatorsController } from './operators.controller';
import { OperatorsService } from './operators.service';

@Module({
  imports: [
    withModels(Operator),
    AuditModule,
    KeysModule,
    LoginsModule,
    PasswordsModule,
    SessionsModule,
  ],
  controllers: [OperatorsController],
  providers: [OperatorsService],
})
export class OperatorsModule {}
