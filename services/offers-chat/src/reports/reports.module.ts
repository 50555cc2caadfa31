import { withModels } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { CoreModule } from '../core/core.module';
import { VehicleEventsModule } from '../vehicle-events/vehicle-events.module';
import { ReportsController } from './reports.controller';
import { ReportsService } from './reports.service';
import { SaleRows } from './sale-rows';
import { ViewRows } from './view-rows';
import { RecentViewer, View, ViewsService } from './views.service';

@Module({
  imports: [withModels(View, RecentViewer), CoreModule, VehicleEventsModule],
  controllers: [ReportsController],
  providers: [ViewRows, SaleRows, ReportsService, ViewsService],
})
export class ReportsModule {}
