import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { Dealership, Group } from '../core/dealership.records';
import { DelegateKeyRecord } from '../core/delegate-key.record';
import { Person } from '../core/login.records';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { SessionsModule } from '../sessions/sessions.module';
import { DealershipQueries } from './dealership-queries';
import { ReviewController } from './review.controller';
import { ReviewService } from './review.service';

@Module({
  imports: [
    withModels(Dealership, Group, Person, DelegateKeyRecord),
    AuditModule,
    DealershipsModule,
    SessionsModule,
  ],
  controllers: [ReviewController],
  providers: [DealershipQueries, ReviewService],
  exports: [ReviewService],
})
export class ReviewModule {}
