import { ErasedBuyersModule, RateLimiterModule, withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { CoreModule } from '../core/core.module';
import { BuyerReportsController } from './buyer-reports.controller';
import { BuyerReportsService } from './buyer-reports.service';
import { ListingReportRecord } from './listing-report.record';
import { ReportReviewController } from './report-review.controller';
import { ReportReviewService } from './report-review.service';

@Module({
  imports: [CoreModule, withModels(ListingReportRecord), ErasedBuyersModule, RateLimiterModule],
  controllers: [BuyerReportsController, ReportReviewController],
  providers: [BuyerReportsService, ReportReviewService],
})
export class ListingReportsModule {}
