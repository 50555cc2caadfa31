import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { CoreModule } from '../core/core.module';
import { VehicleEventsModule } from '../vehicle-events/vehicle-events.module';
import { ReportFiles } from './report-files';
import { ReportScopes } from './report-scope';
import { ReportsController } from './reports.controller';
import { ReportsService } from './reports.service';
import { SaleRows } from './sale-rows';
import { ViewRows } from './view-rows';
import { RecentViewer, View } from './views/view.records';
import { ViewsService } from './views/views.service';

@Module({
  imports: [withModels(View, RecentViewer), CoreModule, VehicleEventsModule],
  controllers: [ReportsController],
  providers: [ReportScopes, ViewRows, SaleRows, ReportsService, ReportFiles, ViewsService],
})
export class ReportsModule {}
