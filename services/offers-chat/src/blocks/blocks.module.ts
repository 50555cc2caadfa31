import { ErasedBuyersModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { CoreModule } from '../core/core.module';
import { BlockRecord, BlockedBuyers } from './blocked-buyers';
import { BlocksController } from './blocks.controller';
import { BlocksService } from './blocks.service';

@Module({
  imports: [withModels(BlockRecord), CoreModule, ErasedBuyersModule],
  controllers: [BlocksController],
  providers: [BlockedBuyers, BlocksService],
  exports: [BlockedBuyers],
})
export class BlocksModule {}
