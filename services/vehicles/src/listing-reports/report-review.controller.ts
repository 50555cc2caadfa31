import type { ListingReportFile, OperatorCaller } from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  ListOf,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { REPORT_LIST, ReportPath, TakedownBody, type ReportFilter } from './listing-report.inputs';
import { ReportReviewService } from './report-review.service';

@ApiTags('Operator')
@Controller('api/v1/operator/listing-reports')
export class ReportReviewController {
  constructor(private readonly review: ReportReviewService) {}

  @Get()
  @Allow.operator()
  @Describe("List buyers' reports of listings", ['ListingReportFile'])
  list(@ListOf(REPORT_LIST) list: ListQuery<ReportFilter>): Promise<Page<ListingReportFile>> {
    return this.review.list(list);
  }

  @Post(':reportId/dismissal')
  @HttpCode(200)
  @Allow.operator()
  @Describe('Dismiss a report, and leave its listing as it is', 'ListingReportFile')
  dismiss(
    @CurrentCaller() operator: OperatorCaller,
    @Param() { reportId }: ReportPath,
  ): Promise<ListingReportFile> {
    return this.review.dismiss(operator, reportId);
  }

  @Post(':reportId/takedown')
  @HttpCode(200)
  @Allow.operator()
  @Describe(
    'Take the reported listing down, end its offers and tell the dealer why',
    'ListingReportFile',
  )
  takeDown(
    @CurrentCaller() operator: OperatorCaller,
    @Param() { reportId }: ReportPath,
    @Body() { reason }: TakedownBody,
  ): Promise<ListingReportFile> {
    return this.review.takeDown(operator, reportId, reason);
  }

  @Post(':reportId/reinstatement')
  @HttpCode(200)
  @Allow.operator()
  @Describe('Allow a listing that was taken down again', 'ListingReportFile')
  reinstate(
    @CurrentCaller() operator: OperatorCaller,
    @Param() { reportId }: ReportPath,
  ): Promise<ListingReportFile> {
    return this.review.reinstate(operator, reportId);
  }
}
