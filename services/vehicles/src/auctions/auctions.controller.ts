import type { Auction, DealerCaller, OperatorCaller, SpecAuction } from '@forecourt/contracts';
import {
  Allow,
  AuctionPath,
  CurrentCaller,
  Describe,
  ListOf,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  AUCTION_LIST,
  AuctionChangesBody,
  NewAuctionBody,
  TitleQuery,
  type AuctionFilter,
} from './auction.inputs';
import { AuctionsService } from './auctions.service';

@ApiTags('Auctions')
@Controller()
export class DealerAuctionsController {
  constructor(private readonly auctions: AuctionsService) {}

  @Get('api/v1/auctions')
  @Allow.dealer('vehicles:read')
  @Describe("List auctions, each with the number of the dealership's cars in it", ['Auction'])
  list(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(AUCTION_LIST) list: ListQuery<AuctionFilter>,
  ): Promise<Page<Auction>> {
    return this.auctions.list(caller, list);
  }

  @Get('auction/search/auction-title')
  @Allow.dealer('vehicles:read')
  @Describe('Find auctions by title, latest first', { auctions: ['SpecAuction'] })
  async search(@Query() { title }: TitleQuery): Promise<{ auctions: SpecAuction[] }> {
    return { auctions: await this.auctions.searchByTitle(title) };
  }
}

@ApiTags('Operator')
@Controller('api/v1/operator/auctions')
export class OperatorAuctionsController {
  constructor(private readonly auctions: AuctionsService) {}

  @Get()
  @Allow.operator()
  @Describe('List auctions', ['Auction'])
  list(
    @CurrentCaller() operator: OperatorCaller,
    @ListOf(AUCTION_LIST) list: ListQuery<AuctionFilter>,
  ): Promise<Page<Auction>> {
    return this.auctions.list(operator, list);
  }

  @Get(':auctionId')
  @Allow.operator()
  @Describe('Read an auction', 'Auction')
  get(@CurrentCaller() operator: OperatorCaller, @Param() path: AuctionPath): Promise<Auction> {
    return this.auctions.get(operator, path.auctionId);
  }

  @Post()
  @Allow.operator()
  @Describe('Make an auction', 'Auction')
  create(
    @CurrentCaller() operator: OperatorCaller,
    @Body() body: NewAuctionBody,
  ): Promise<Auction> {
    return this.auctions.create(operator, body);
  }

  @Put(':auctionId')
  @Allow.operator()
  @Describe('Change an auction. A field left out stays', 'Auction')
  update(
    @CurrentCaller() operator: OperatorCaller,
    @Param() path: AuctionPath,
    @Body() body: AuctionChangesBody,
  ): Promise<Auction> {
    return this.auctions.update(operator, path.auctionId, body);
  }

  @Delete(':auctionId')
  @Allow.operator()
  @Describe('Delete an auction, and take its cars out of it', 'Auction')
  remove(@CurrentCaller() operator: OperatorCaller, @Param() path: AuctionPath): Promise<Auction> {
    return this.auctions.remove(operator, path.auctionId);
  }
}
