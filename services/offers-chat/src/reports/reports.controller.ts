import type {
  DealerCaller,
  InteractionRow,
  OfferRow,
  Report,
  ReportGroup,
  SaleRow,
  ViewRow,
} from '@forecourt/contracts';
import {
  Allow,
  BusinessPath,
  CurrentCaller,
  Describe,
  ListOf,
  csvDownload,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Controller, Get, Header, Param, Query, type StreamableFile } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import { reportCsv } from './report-files';
import {
  ExportQuery,
  GROUP_LIST,
  OFFER_ROW_LIST,
  RangeQuery,
  ReportQuery,
  SALE_LIST,
  VIEW_LIST,
  type GroupFilter,
  type OfferRowFilter,
} from './report.inputs';
import { ReportsService } from './reports.service';
import { sortedPage } from './sorted-page';

@ApiTags('Reports')
@Controller()
export class ReportsController {
  constructor(private readonly reports: ReportsService) {}

  @Get('api/v1/reports')
  @Allow.dealer('reports')
  @Describe('Read the figures of a range of days, in all and for each day', 'Report')
  summary(@CurrentCaller() caller: DealerCaller, @Query() query: ReportQuery): Promise<Report> {
    return this.reports.summary(caller, query);
  }

  @Get('api/v1/reports/groups')
  @Allow.dealer('reports')
  @Describe('List the figures by car, person, dealership or day', ['ReportGroup'])
  async groups(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(GROUP_LIST) list: ListQuery<GroupFilter>,
  ): Promise<Page<ReportGroup>> {
    return sortedPage(await this.reports.groups(caller, list.filter), list);
  }

  @Get('api/v1/reports/views')
  @Allow.dealer('reports')
  @Describe("List each car's views on each day", ['ViewRow'])
  async views(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(VIEW_LIST) list: ListQuery<ReportQuery>,
  ): Promise<Page<ViewRow>> {
    return sortedPage(await this.reports.views(caller, list.filter), list);
  }

  @Get('api/v1/reports/offers')
  @Allow.dealer('reports')
  @Describe('List the offers and enquiries, each with its time to a first reply', ['OfferRow'])
  async offers(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(OFFER_ROW_LIST) list: ListQuery<OfferRowFilter>,
  ): Promise<Page<OfferRow>> {
    return sortedPage(await this.reports.offers(caller, list.filter), list);
  }

  @Get('api/v1/reports/sales')
  @Allow.dealer('reports')
  @Describe('List the sales, each with its price against asking', ['SaleRow'])
  async sales(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(SALE_LIST) list: ListQuery<ReportQuery>,
  ): Promise<Page<SaleRow>> {
    return sortedPage(await this.reports.sales(caller, list.filter), list);
  }

  @Get('api/v1/reports/export.csv')
  @Allow.dealer('reports')
  @Header('cache-control', 'no-store')
  @ApiProduces('text/csv')
  @Describe("Download one of a report's tables")
  async export(
    @CurrentCaller() caller: DealerCaller,
    @Query() query: ExportQuery,
  ): Promise<StreamableFile> {
    return csvDownload(await reportCsv(this.reports, caller, query), `report-${query.table}.csv`);
  }

  @Get('api/business/v2/interaction-report/:businessId')
  @Allow.dealer('reports')
  @Describe('List the figures of each car that had a view, an offer or a sale', {
    rows: ['InteractionRow'],
  })
  async interactions(
    @CurrentCaller() caller: DealerCaller,
    @Param() { businessId }: BusinessPath,
    @Query() range: RangeQuery,
  ): Promise<{ rows: InteractionRow[] }> {
    return { rows: await this.reports.interactions(caller, businessId, range) };
  }
}
