import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { VehiclesCollectionModule } from '../core/vehicles.collection';
import { AuctionRecord } from './auction.record';
import { DealerAuctionsController, OperatorAuctionsController } from './auctions.controller';
import { AuctionsService } from './auctions.service';

@Module({
  imports: [withModels(AuctionRecord), VehiclesCollectionModule],
  controllers: [DealerAuctionsController, OperatorAuctionsController],
  providers: [AuctionsService],
  exports: [AuctionsService],
})
export class AuctionsModule {}
