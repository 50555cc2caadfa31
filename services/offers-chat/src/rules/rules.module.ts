import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { CoreModule } from '../core/core.module';
import { AutomaticResponses } from './automatic-responses';
import { RulesController } from './rules.controller';
import { RulesRecord, RulesService } from './rules.service';

@Module({
  imports: [withModels(RulesRecord), CoreModule],
  controllers: [RulesController],
  providers: [AutomaticResponses, RulesService],
  exports: [AutomaticResponses],
})
export class RulesModule {}
