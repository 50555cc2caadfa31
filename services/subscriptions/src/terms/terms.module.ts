import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { StripeModule } from '../stripe/stripe-api';
import { HealthController } from './health.controller';
import { TermsController } from './terms.controller';
import { Terms, TermsService } from './terms.service';

@Module({
  imports: [withModels(Terms), StripeModule],
  controllers: [TermsController, HealthController],
  providers: [TermsService],
  exports: [TermsService],
})
export class TermsModule {}
