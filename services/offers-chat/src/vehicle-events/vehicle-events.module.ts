import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { CoreModule } from '../core/core.module';
import { BoughtBackSale, BoughtBackSales } from './bought-back-sales';
import { OffSaleService } from './off-sale.service';
import { RelistingsService } from './relistings.service';
import { SuspensionsService } from './suspensions.service';

@Module({
  imports: [withModels(BoughtBackSale), CoreModule],
  providers: [BoughtBackSales, OffSaleService, RelistingsService, SuspensionsService],
  exports: [BoughtBackSales, SuspensionsService],
})
export class VehicleEventsModule {}
