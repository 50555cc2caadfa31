import type { BlockedBuyer, DealerCaller } from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  IdFilter,
  ListOf,
  RecordId,
  type ListQuery,
  type ListShape,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BlocksService } from './blocks.service';

class BlockBody {
  @RecordId({ about: "Any of the buyer's offers or enquiries" }) offerId!: string;
}

class BuyerPath {
  @RecordId() buyerId!: string;
}

const BLOCK_LIST: ListShape<IdFilter> = {
  filter: IdFilter,
  sortable: { blockedAt: '_id', fullName: 'fullName' },
  defaultSort: ['blockedAt', 'DESC'],
};

@ApiTags('Offers')
@Controller('api/v1/blocked-buyers')
export class BlocksController {
  constructor(private readonly blocks: BlocksService) {}

  @Get()
  @Allow.dealer('details')
  @Describe('List the buyers whom the dealership has blocked', ['BlockedBuyer'])
  list(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(BLOCK_LIST) list: ListQuery<IdFilter>,
  ): Promise<Page<BlockedBuyer>> {
    return this.blocks.list(caller, list);
  }

  @Post()
  @Allow.dealer('details')
  @Describe('Block a buyer, which ends their waiting offers and enquiries', 'BlockedBuyer')
  block(
    @CurrentCaller() caller: DealerCaller,
    @Body() { offerId }: BlockBody,
  ): Promise<BlockedBuyer> {
    return this.blocks.block(caller, offerId);
  }

  @Delete(':buyerId')
  @Allow.dealer('details')
  @Describe('Unblock a buyer', 'BlockedBuyer')
  unblock(
    @CurrentCaller() caller: DealerCaller,
    @Param() { buyerId }: BuyerPath,
  ): Promise<BlockedBuyer> {
    return this.blocks.unblock(caller, buyerId);
  }
}
