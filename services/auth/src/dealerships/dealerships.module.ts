import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { Operator, Person } from '../logins/login.records';
import { DealershipMail } from './dealership-mail';
import { Dealership, Group, Membership } from './dealership.records';
import { DealershipsService } from './dealerships.service';
import { Directory } from './directory';
import { Memberships } from './memberships';

const providers = [DealershipMail, DealershipsService, Directory, Memberships];

@Module({
  imports: [withModels(Dealership, Group, Membership, Person, Operator)],
  providers,
  exports: providers,
})
export class DealershipsModule {}
