import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { Operator, Person } from '../logins/login.records';
import { LoginsModule } from '../logins/logins.module';
import { CurrentUsers } from './current-users';
import { DealersController } from './dealers.controller';
import { DealersService } from './dealers.service';
import { EmailConfirmations } from './email-confirmations';

@Module({
  imports: [withModels(Person, Operator), DealershipsModule, LoginsModule],
  controllers: [DealersController],
  providers: [CurrentUsers, DealersService, EmailConfirmations],
  exports: [CurrentUsers, DealersService],
})
export class DealersModule {}
