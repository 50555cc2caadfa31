import type { Model, QueryFilter } from 'mongoose';

/** An index, by its name or its key. */
export type Hint = string | Record<string, 1 | -1>;

export interface FindOptions {
  hint?: Hint;
  sort?: Record<string, 1 | -1>;
  skip?: number;
  limit?: number;
  select?: Record<string, 0 | 1 | { $slice: number }>;
}

export interface ListQuery<Filter = unknown> {
  sort: Record<string, 1 | -1>;
  skip: number;
  limit: number;
  filter: Filter;
}

/** Returned from a controller, this becomes a bare array with a `Content-Range` header. */
export class Page<Item> {
  constructor(
    readonly items: Item[],
    readonly skip: number,
    readonly total: number,
  ) {}

  map<Mapped>(convert: (item: Item) => Mapped): Page<Mapped> {
    return new Page(this.items.map(convert), this.skip, this.total);
  }

  get contentRange(): string {
    const last = this.skip + this.items.length - 1;
    return `items ${this.items.length > 0 ? `${this.skip}-${last}` : '*'}/${this.total}`;
  }
}

export async function findPage<Stored>(
  model: Model<Stored>,
  filter: QueryFilter<Stored>,
  { sort, skip, limit }: ListQuery,
  select?: FindOptions['select'],
): Promise<Page<Stored>> {
  const [items, total] = await Promise.all([
    model.find(filter, select, { sort, skip, limit }).lean<Stored[]>(),
    model.countDocuments(filter),
  ]);
  return new Page(items, skip, total);
}

/** Leaves out an id whose record is missing. */
export function inOrderOf<Stored extends { _id: string }>(ids: string[], records: Stored[]) {
  const byId = new Map(records.map((record) => [record._id, record]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** Drops the conditions that the client did not ask for. */
export function omitUndefined<Filter extends object>(conditions: Filter): Filter {
  const entries = Object.entries(conditions).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Filter;
}

export function anyOf<Value>(values: Value[] | undefined): { $in: Value[] } | undefined {
  return values && { $in: values };
}

/** From `min` to `max`, both included. Either may be left out. */
export function between<Value>(min: Value | undefined, max: Value | undefined) {
  return min === undefined && max === undefined
    ? undefined
    : omitUndefined({ $gte: min, $lte: max });
}

/** Matches what was typed anywhere in a field, in any case, and never as a pattern. */
export function containing(typed: string): RegExp {
  return new RegExp(typed.toWellFormed().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');
}
