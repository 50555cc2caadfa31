import type { DealerCaller, Lead } from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  ListOf,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { LEAD_LIST, LeadPath, type LeadFilter } from './lead.inputs';
import { LeadsService } from './leads.service';

@ApiTags('Leads')
@Controller('api/v1/leads')
export class LeadsController {
  constructor(private readonly leads: LeadsService) {}

  @Get()
  @Allow.dealer('details')
  @Describe("List the leads for the dealership's CRM, and what became of each", ['Lead'])
  list(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(LEAD_LIST) list: ListQuery<LeadFilter>,
  ): Promise<Page<Lead>> {
    return this.leads.list(caller, list);
  }

  @Post('test')
  @Allow.dealer('details')
  @Describe('Send the CRM a lead that is marked as a test', 'Lead')
  sendTest(@CurrentCaller() caller: DealerCaller): Promise<Lead> {
    return this.leads.sendTest(caller);
  }

  @Post(':leadId/resend')
  @HttpCode(200)
  @Allow.dealer('details')
  @Describe('Send a lead again, to the CRM address as it now stands', 'Lead')
  resend(@CurrentCaller() caller: DealerCaller, @Param() { leadId }: LeadPath): Promise<Lead> {
    return this.leads.resend(caller, leadId);
  }
}
