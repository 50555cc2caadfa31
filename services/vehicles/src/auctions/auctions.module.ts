import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { CoreModule } from '../core/core.module';
import { AuctionRecord } from './auction.record';
import { DealerAuctionsController, OperatorAuctionsController } from './auctions.controller';
import { AuctionsService } from './auctions.service';

@Module({
  imports: [CoreModule, withModels(AuctionRecord)],
  controllers: [DealerAuctionsController, OperatorAuctionsController],
  providers: [AuctionsService],
  exports: [AuctionsService],
})
export class AuctionsModule {}
