import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { CoreModule } from '../core/core.module';
import { SyndicationController } from './syndication.controller';
import { SyndicationRecord } from './syndication.record';
import { SyndicationService } from './syndication.service';

@Module({
  imports: [CoreModule, withModels(SyndicationRecord)],
  controllers: [SyndicationController],
  providers: [SyndicationService],
})
export class SyndicationModule {}
