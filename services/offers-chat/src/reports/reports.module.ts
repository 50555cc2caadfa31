import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { OffersModule } from '../offers/offers.module';
import { OfferRows } from './offer-rows';
import { ReportFiles } from './report-files';
import { ReportScopes } from './report-scope';
import { ReportsController } from './reports.controller';
import { ReportsService } from './reports.service';
import { SaleRows } from './sale-rows';
import { ViewRows } from './view-rows';
import { View, Visit } from './views/view.records';
import { ViewsService } from './views/views.service';

@Module({
  imports: [withModels(View, Visit), OffersModule],
  controllers: [ReportsController],
  providers: [
    ReportScopes,
    ViewRows,
    OfferRows,
    SaleRows,
    ReportsService,
    ReportFiles,
    ViewsService,
  ],
})
export class ReportsModule {}
