import { Page, type ListQuery } from '@forecourt/platform';

type Value = string | number | null;

const { compare } = new Intl.Collator('en');

/** What is unknown comes last, whichever way the rest runs. */
function order(a: Value, b: Value, direction: number): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return direction * (typeof a === 'string' ? compare(a, String(b)) : a - Number(b));
}

export function sorted<Row extends { id: string }>(rows: Row[], sort: ListQuery['sort']): Row[] {
  const keys = Object.entries(sort).map(
    ([field, direction]) => [(field === '_id' ? 'id' : field) as keyof Row, direction] as const,
  );
  return rows.toSorted((a, b) => {
    for (const [field, direction] of keys) {
      const difference = order(a[field] as Value, b[field] as Value, direction);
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
