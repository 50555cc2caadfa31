import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { CredentialsModule } from '../credentials/credentials.module';
import { Person } from '../dealers/person.record';
import { Dealership } from '../dealerships/dealership.records';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { OperatorsController } from './operators.controller';
import { Operator, OperatorsService } from './operators.service';
import { ReviewService } from './review.service';

@Module({
  imports: [withModels(Operator, Dealership, Person), CredentialsModule, DealershipsModule],
  controllers: [OperatorsController],
  providers: [OperatorsService, ReviewService],
})
export class OperatorsModule {}
