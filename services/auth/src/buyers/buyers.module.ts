import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { BuyerRecord } from './buyer.record';
import { BuyersController } from './buyers.controller';
import { BuyersService } from './buyers.service';

@Module({
  imports: [withModels(BuyerRecord)],
  controllers: [BuyersController],
  providers: [BuyersService],
})
export class BuyersModule {}
