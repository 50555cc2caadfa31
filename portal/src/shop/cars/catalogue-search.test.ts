import { readSearch, toListQuery, writeSearch } from './catalogue-search';

const read = (search) => readSearch(new URLSearchParams(search));

test('an address survives being read and written', () => {
  const search = 'q=red+%26+fast&dealer=abc&sort=cheapest&page=3';
  expect(writeSearch(read(search))).toBe(search);
});

test.each(['page=0', 'page=-2', 'page=1.5', 'page=two', 'sort=colour', 'q=+'])(
  '%s falls back to the default',
  (search) => expect(writeSearch(read(search))).toBe(''),
);

test('an address becomes a list query', () => {
  expect(toListQuery(read('q=civic&dealer=abc&sort=cheapest&page=2'))).toEqual({
    filter: { q: 'civic', businessId: 'abc' },
    sort: ['price', 'ASC'],
    range: [24, 47],
  });
});
