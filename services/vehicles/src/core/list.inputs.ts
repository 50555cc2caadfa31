import { IdFilter, Text, type ListShape } from '@forecourt/platform';

export class SearchFilter extends IdFilter {
  @Text({ optional: true, example: 'civic' }) q?: string;
}

export const PUBLIC_SORTS = {
  createdAt: '_id',
  title: 'title',
  price: 'priceCents',
  year: 'year',
  make: 'makeKey',
  model: 'model',
  vin: 'vin',
  stockNumber: 'stockNumber',
};

export const newestFirst = <Filter extends object>(
  filter: ListShape<Filter>['filter'],
): ListShape<Filter> => ({
  filter,
  sortable: { createdAt: '_id' },
  defaultSort: ['createdAt', 'DESC'],
});
