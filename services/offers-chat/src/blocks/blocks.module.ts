import { ErasedBuyersModule } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { OffersModule } from '../offers/offers.module';
import { BlocksController } from './blocks.controller';
import { BlocksService } from './blocks.service';

@Module({
  imports: [ErasedBuyersModule, OffersModule],
  controllers: [BlocksController],
  providers: [BlocksService],
})
export class BlocksModule {}
