import type { DisputeFile, Offer, OperatorCaller } from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  ListOf,
  OfferPath,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DISPUTE_LIST, ResolutionBody, type DisputeFilter } from './disputes.inputs';
import { DisputesService } from './disputes.service';

@ApiTags('Operator')
@Controller('api/v1/operator/disputes')
export class DisputesController {
  constructor(private readonly disputes: DisputesService) {}

  @Get()
  @Allow.operator()
  @Describe('List the deals that are or were disputed', ['Offer'])
  list(@ListOf(DISPUTE_LIST) list: ListQuery<DisputeFilter>): Promise<Page<Offer>> {
    return this.disputes.list(list);
  }

  @Get(':offerId')
  @Allow.operator()
  @Describe('Read a dispute with its history, its chat and the listing as it stood', 'DisputeFile')
  get(@Param() { offerId }: OfferPath): Promise<DisputeFile> {
    return this.disputes.get(offerId);
  }

  @Post(':offerId/resolution')
  @HttpCode(200)
  @Allow.operator()
  @Describe('Restore, close or cancel a disputed deal, with a note to both sides', 'DisputeFile')
  resolve(
    @CurrentCaller() operator: OperatorCaller,
    @Param() { offerId }: OfferPath,
    @Body() body: ResolutionBody,
  ): Promise<DisputeFile> {
    return this.disputes.resolve(operator, offerId, body);
  }
}
