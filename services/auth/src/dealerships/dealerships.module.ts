import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { Operator, Person } from '../logins/login.records';
import { DealershipMail } from './dealership-mail';
import { Dealership, Group, Membership } from './dealership.records';
import { DealershipsService } from './dealerships.service';
import { Directory } from './directory';
import { Memberships } from './memberships';
import { StaleSummaries } from './stale-summaries';
import { TakedownMail, TakedownNotice } from './takedown-mail';

const providers = [DealershipMail, DealershipsService, Directory, Memberships];

@Module({
  imports: [withModels(Dealership, Group, Membership, Person, Operator, TakedownNotice)],
  providers: [...providers, StaleSummaries, TakedownMail],
  exports: providers,
})
export class DealershipsModule {}
