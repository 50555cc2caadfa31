import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { BuyerRecord } from '../buyers/buyer.record';
import { BuyerDataController } from './buyer-data.controller';
import { BuyerErasureService } from './buyer-erasure.service';
import { BuyerExportService } from './buyer-export.service';

@Module({
  imports: [withModels(BuyerRecord)],
  controllers: [BuyerDataController],
  providers: [BuyerErasureService, BuyerExportService],
})
export class BuyerDataModule {}
