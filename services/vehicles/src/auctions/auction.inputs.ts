import { AUCTION_STATUSES, type AuctionStatus } from '@forecourt/contracts';
import { OneOf, Pattern, Text, type FieldOptions, type ListShape } from '@forecourt/platform';
import { applyDecorators } from '@nestjs/common';
import { IsISO8601 } from 'class-validator';
import { SearchFilter } from '../core/list.inputs';

/** The zone is required, since the server's own is not the operator's. */
const ZONED_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d)$/;

function Time(example: string, options: FieldOptions = {}) {
  const wrong = `$property must be a date and time with its zone, such as ${example}.`;
  return applyDecorators(
    Pattern(ZONED_TIME, { ...options, example, wrong }),
    IsISO8601({ strict: true }, { message: wrong }),
  );
}

const TITLE = 'Spring Truck Sale';
const START = '2040-04-01T09:00:00Z';
const END = '2040-04-03T18:00:00Z';

export class NewAuctionBody {
  @Text({ example: TITLE }) title!: string;
  @Time(START) startsAt!: string;
  @Time(END) endsAt!: string;
}

export class AuctionChangesBody {
  @Text({ example: TITLE, blank: 'refused' }) title?: string;
  @Time(START, { blank: 'refused' }) startsAt?: string;
  @Time(END, { blank: 'refused' }) endsAt?: string;
}

export class TitleQuery {
  @Text({ optional: true, example: 'spring' }) title?: string;
}

export class AuctionFilter extends SearchFilter {
  @OneOf(AUCTION_STATUSES, { optional: true }) status?: AuctionStatus;
}

export const AUCTION_LIST: ListShape<AuctionFilter> = {
  filter: AuctionFilter,
  sortable: { startsAt: 'startsAt', endsAt: 'endsAt', title: 'searchText' },
  defaultSort: ['startsAt', 'DESC'],
};
