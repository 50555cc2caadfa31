import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { CredentialsModule } from '../credentials/credentials.module';
import { Dealership, Membership } from '../dealerships/dealership.records';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { CurrentUsers } from './current-users';
import { DealersController } from './dealers.controller';
import { DealersService } from './dealers.service';
import { Person } from './person.record';

@Module({
  imports: [withModels(Person, Membership, Dealership), CredentialsModule, DealershipsModule],
  controllers: [DealersController],
  providers: [CurrentUsers, DealersService],
})
export class DealersModule {}
