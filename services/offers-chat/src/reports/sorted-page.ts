import { Page, type ListQuery } from '@forecourt/platform';

type Value = string | number | null;

const collator = new Intl.Collator('en');

/** Days, times and ids are in order as they are, and collating thousands of them is slow. */
function compare(field: PropertyKey, a: string | number, b: string | number): number {
  return field === 'name' ? collator.compare(String(a), String(b)) : Number(a > b) - Number(a < b);
}

/** What is unknown comes last, whichever way the rest runs. */
function order(field: PropertyKey, a: Value, b: Value, direction: number): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return direction * compare(field, a, b);
}

export function sorted<Row extends { id: string }>(rows: Row[], sort: ListQuery['sort']): Row[] {
  const keys = Object.entries(sort).map(
    ([field, direction]) => [(field === '_id' ? 'id' : field) as keyof Row, direction] as const,
  );
  return rows.toSorted((a, b) => {
    for (const [field, direction] of keys) {
      const difference = order(field, a[field] as Value, b[field] as Value, direction);
      if (difference !== 0) return difference;
    }
    return 0;
  });
}

/** For rows that are worked out in memory, which MongoDB cannot page. */
export function sortedPage<Row extends { id: string }>(rows: Row[], list: ListQuery): Page<Row> {
  const { sort, skip, limit } = list;
  return new Page(sorted(rows, sort).slice(skip, skip + limit), skip, rows.length);
}
