import type { ListQuery } from '../api';

export const CARS_PER_PAGE = 24;

export const SORTS = [
  { name: 'latest', label: 'Recently listed', by: ['createdAt', 'DESC'] },
  { name: 'cheapest', label: 'Price: low to high', by: ['price', 'ASC'] },
  { name: 'dearest', label: 'Price: high to low', by: ['price', 'DESC'] },
  { name: 'newest', label: 'Year: newest first', by: ['year', 'DESC'] },
  { name: 'oldest', label: 'Year: oldest first', by: ['year', 'ASC'] },
] as const;

export interface CatalogueSearch {
  q: string;
  dealer: string;
  sort: (typeof SORTS)[number];
  page: number;
}

/** Reads the address bar, where anything may have been typed. */
export function readSearch(params: URLSearchParams): CatalogueSearch {
  const page = Number(params.get('page'));
  return {
    q: params.get('q')?.trim() ?? '',
    dealer: params.get('dealer') ?? '',
    sort: SORTS.find(({ name }) => name === params.get('sort')) ?? SORTS[0],
    page: Number.isSafeInteger(page) && page > 0 ? page : 1,
  };
}

/** Leaves defaults out, to keep shared links short. */
export function writeSearch({ q, dealer, sort, page }: CatalogueSearch): string {
  const params = new URLSearchParams({
    ...(q && { q }),
    ...(dealer && { dealer }),
    ...(sort !== SORTS[0] && { sort: sort.name }),
    ...(page > 1 && { page: String(page) }),
  });
  return params.toString();
}

export function toListQuery({ q, dealer, sort, page }: CatalogueSearch): ListQuery {
  return {
    filter: { ...(q && { q }), ...(dealer && { businessId: dealer }) },
    sort: sort.by,
    range: [(page - 1) * CARS_PER_PAGE, page * CARS_PER_PAGE - 1],
  };
}
