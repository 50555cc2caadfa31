import { ErasedBuyersModule, RateLimiterModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { VehicleWriterModule } from '../core/vehicle-writer';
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
    RateLimiterModule,
    VehicleWriterModule,
    ShownVehiclesModule,
    VehiclesCollectionModule,
  ],
  controllers: [BuyerReportsController, ReportReviewController],
  providers: [BuyerReportsService, ReportReviewService],
})
export class ListingReportsModule {}
