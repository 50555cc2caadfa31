import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { HealthController } from '../stripe/health.controller';
import { TermsController } from './terms.controller';
import { Terms, TermsService } from './terms.service';

@Module({
  imports: [withModels(Terms)],
  controllers: [TermsController, HealthController],
  providers: [TermsService],
  exports: [TermsService],
})
export class TermsModule {}
