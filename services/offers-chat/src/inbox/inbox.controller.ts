import type { Assignees, DealerCaller, InboxItem, InboxSummary } from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  ListOf,
  OfferPath,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Get, Param, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { AssigneesQuery, INBOX_LIST, InboxChange, type InboxFilter } from './inbox.inputs';
import { InboxService } from './inbox.service';
import { TriageService } from './triage.service';

@ApiTags('Inbox')
@Controller('api/v1/inbox')
export class InboxController {
  constructor(
    private readonly inbox: InboxService,
    private readonly triage: TriageService,
  ) {}

  @Get()
  @Allow.dealer('offers')
  @Describe("List the offers and enquiries of all the person's dealerships", ['InboxItem'])
  list(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(INBOX_LIST) list: ListQuery<InboxFilter>,
  ): Promise<Page<InboxItem>> {
    return this.inbox.list(caller, list);
  }

  @Get('summary')
  @Allow.dealer('offers')
  @Describe('Count what is waiting for an answer', 'InboxSummary')
  summary(@CurrentCaller() caller: DealerCaller): Promise<InboxSummary> {
    return this.inbox.summary(caller);
  }

  @Get('assignees')
  @Allow.dealer('inbox')
  @Describe('List the people to whom an offer can be assigned', 'Assignees')
  assignees(
    @CurrentCaller() caller: DealerCaller,
    @Query() { businessId }: AssigneesQuery,
  ): Promise<Assignees> {
    return this.triage.assignees(caller, businessId);
  }

  @Get(':offerId')
  @Allow.dealer('offers')
  @Describe("Read an offer of any of the person's dealerships", 'InboxItem')
  get(@CurrentCaller() caller: DealerCaller, @Param() { offerId }: OfferPath): Promise<InboxItem> {
    return this.inbox.get(caller, offerId);
  }

  @Put(':offerId')
  @Allow.dealer('inbox')
  @Describe('Assign an offer, or say that it needs no reply', 'InboxItem')
  change(
    @CurrentCaller() caller: DealerCaller,
    @Param() { offerId }: OfferPath,
    @Body() change: InboxChange,
  ): Promise<InboxItem> {
    return this.triage.change(caller, offerId, change);
  }
}
