import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { DealersModule } from '../dealers/dealers.module';
import { Dealership } from '../dealerships/dealership.records';
import { DealershipsModule } from '../dealerships/dealerships.module';
import { BillingMail } from './billing-mail';
import { Payers } from './payers';

@Module({
  imports: [withModels(Dealership), DealersModule, DealershipsModule],
  providers: [BillingMail, Payers],
})
export class BillingModule {}
