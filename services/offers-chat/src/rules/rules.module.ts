import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { RulesController } from './rules.controller';
import { RulesRecord } from './rules.record';
import { RulesService } from './rules.service';

@Module({
  imports: [withModels(RulesRecord)],
  controllers: [RulesController],
  providers: [RulesService],
  exports: [RulesService],
})
export class RulesModule {}
