import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { Operator } from '../logins/login.records';
import { LoginsModule } from '../logins/logins.module';
import { OperatorsController } from './operators.controller';
import { OperatorsService } from './operators.service';

@Module({
  imports: [withModels(Operator), LoginsModule],
  controllers: [OperatorsController],
  providers: [OperatorsService],
})
export class OperatorsModule {}
