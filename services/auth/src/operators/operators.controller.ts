import type { Business } from '@forecourt/contracts';
import {
  Allow,
  BusinessPath,
  Describe,
  ListOf,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { LoginBody } from '../credentials/passwords';
import { OperatorsService } from './operators.service';
import { BUSINESS_LIST, ReviewBody, type BusinessFilter } from './review.inputs';
import { ReviewService } from './review.service';

@ApiTags('Operator')
@Controller('api/v1/operator')
export class OperatorsController {
  constructor(
    private readonly operators: OperatorsService,
    private readonly review: ReviewService,
  ) {}

  @Post('sessions')
  @HttpCode(200)
  @Allow.anyone()
  @Describe('Sign in as an operator', { token: 'string' })
  signIn(@Body() body: LoginBody): Promise<{ token: string }> {
    return this.operators.signIn(body);
  }

  @Get('businesses')
  @Allow.operator()
  @Describe('List dealerships', ['Business'])
  list(@ListOf(BUSINESS_LIST) list: ListQuery<BusinessFilter>): Promise<Page<Business>> {
    return this.review.list(list);
  }

  @Get('businesses/:businessId')
  @Allow.operator()
  @Describe('Read a dealership', 'Business')
  get(@Param() { businessId }: BusinessPath): Promise<Business> {
    return this.review.get(businessId);
  }

  @Put('businesses/:businessId')
  @Allow.operator()
  @Describe('Approve, reject, block or bypass a dealership', 'Business')
  decide(@Param() { businessId }: BusinessPath, @Body() body: ReviewBody): Promise<Business> {
    return this.review.decide(businessId, body);
  }
}
