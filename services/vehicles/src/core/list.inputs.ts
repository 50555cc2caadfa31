import { IdFilter, Text } from '@forecourt/platform';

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
