import type { BuyerCaller, ListingReport } from '@forecourt/contracts';
import { Allow, CurrentCaller, Describe } from '@forecourt/platform';
import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BuyerReportsService } from './buyer-reports.service';
import { NewReportBody } from './listing-report.inputs';

@ApiTags('Buyer')
@Controller('api/v1/buyer/listing-reports')
export class BuyerReportsController {
  constructor(private readonly reports: BuyerReportsService) {}

  @Post()
  @Allow.buyer()
  @Describe('Report a listing to the operator', 'ListingReport')
  make(@CurrentCaller() buyer: BuyerCaller, @Body() body: NewReportBody): Promise<ListingReport> {
    return this.reports.make(buyer, body);
  }
}
