import { ErasedBuyersModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { InventoryModule } from '../inventory/inventory.module';
import { VehiclesCollectionModule } from '../core/vehicles.collection';
import { ShownVehiclesModule } from '../core/shown-vehicles';
import { BuyerReportsController } from './buyer-reports.controller';
import { BuyerReportsService } from './buyer-reports.service';
import { ListingReportRecord } from './listing-report.record';
import { ReportReviewController } from './report-review.controller';
import { ReportReviewService } from './report-review.service';

@Module({
  imports: [
    withModels(ListingReportRecord),
    ErasedBuyersModule,
    InventoryModule,
    ShownVehiclesModule,
    VehiclesCollectionModule,
  ],
  controllers: [BuyerReportsController, ReportReviewController],
  providers: [BuyerReportsService, ReportReviewService],
})
export class ListingReportsModule {}
