import type { Business, OperatorCaller } from '@forecourt/contracts';
import {
  Allow,
  BusinessPath,
  CurrentCaller,
  Describe,
  ListOf,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Get, Param, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DealershipsService } from '../dealerships/dealerships.service';
import { DealershipQueries } from './dealership-queries';
import { BUSINESS_LIST, ReviewBody, type BusinessFilter } from './review.inputs';
import { ReviewService } from './review.service';

@ApiTags('Operator')
@Controller('api/v1/operator/businesses')
export class ReviewController {
  constructor(
    private readonly queries: DealershipQueries,
    private readonly dealerships: DealershipsService,
    private readonly review: ReviewService,
  ) {}

  @Get()
  @Allow.operator()
  @Describe('List dealerships', ['Business'])
  list(@ListOf(BUSINESS_LIST) list: ListQuery<BusinessFilter>): Promise<Page<Business>> {
    return this.queries.list(list);
  }

  @Get(':businessId')
  @Allow.operator()
  @Describe('Read a dealership', 'Business')
  async get(@Param() { businessId }: BusinessPath): Promise<Business> {
    return this.queries.describe(await this.dealerships.get(businessId));
  }

  @Put(':businessId')
  @Allow.operator()
  @Describe("Approve, reject, block or bypass a dealership, or set its account's type", 'Business')
  async decide(
    @CurrentCaller() caller: OperatorCaller,
    @Param() { businessId }: BusinessPath,
    @Body() body: ReviewBody,
  ): Promise<Business> {
    return this.queries.describe(await this.review.decide(caller, businessId, body));
  }
}
