import { Poller, fromNow } from '../core';
import { newId } from './ids';

export interface Leased {
  _id: string;
  /** New each time it is taken, so that an earlier holder's writes match nothing. Null revokes it. */
  leaseId?: string | null;
}

/** What a Mongoose model and a driver's collection have in common. */
interface Store {
  findOneAndUpdate(filter: object, update: object, options: object): PromiseLike<unknown>;
  updateOne(filter: object, update: object): PromiseLike<{ matchedCount: number }>;
}

export interface LeaseTerms<Field extends string = string> {
  store: Store;
  /** The date field that says until when the record is taken. */
  field: Field;
  /** How long a crash holds the record up. Slow work keeps renewing it. */
  ms: number;
}

/** Another process has taken the record over, and this one must leave it alone. */
export class LeaseLost extends Error {}

/** The sole right, across replicas, to work on one MongoDB record. */
export class Lease<Stored extends Leased> {
  constructor(
    private readonly terms: LeaseTerms,
    readonly record: Stored,
  ) {}

  /** The fields of a record that has just been leased. */
  static fields<Field extends string>({ field, ms }: LeaseTerms<Field>) {
    return { leaseId: newId(), [field]: fromNow(ms) } as { leaseId: string } & Record<Field, Date>;
  }

  /** Leases a matching record whose date is not in the future, unless `filter` asks more of it. */
  static async take<Stored extends Leased>(
    terms: LeaseTerms,
    filter: object,
    {
      $set,
      $inc,
      ...options
    }: { $set?: object; $inc?: object; sort?: object; hint?: string; upsert?: true } = {},
  ): Promise<Lease<Stored> | null> {
    const record = await terms.store.findOneAndUpdate(
      { [terms.field]: { $not: { $gt: new Date() } }, ...filter },
      { $set: { ...$set, ...Lease.fields(terms) }, ...($inc && { $inc }) },
      { ...options, returnDocument: 'after', lean: true },
    );
    return record ? new Lease(terms, record as Stored) : null;
  }

  /** Matches the record only while this lease is its latest. */
  get filter(): Pick<Stored, '_id' | 'leaseId'> {
    return { _id: this.record._id, leaseId: this.record.leaseId };
  }

  /** Keeps renewing the lease while `work` runs. */
  async hold<Result>(work: () => Promise<Result>): Promise<Result> {
    const intervalMs = this.terms.ms / 4;
    const renewal = new Poller('Renewing a lease', intervalMs, () => this.renew());
    renewal.start(intervalMs);
    try {
      return await work();
    } finally {
      await renewal.stop();
    }
  }

  /** Answers whether it is still ours. Work that has ended, and so has no date, is left alone. */
  async renew(): Promise<boolean> {
    const { store, field, ms } = this.terms;
    const held = { ...this.filter, [field]: { $ne: null } };
    return (await store.updateOne(held, { $set: { [field]: fromNow(ms) } })).matchedCount > 0;
  }

  /** Throws `LeaseLost` unless the lease is still ours. */
  async save(changes: Partial<Stored>): Promise<void> {
    const { matchedCount } = await this.terms.store.updateOne(this.filter, { $set: changes });
    if (matchedCount === 0) throw new LeaseLost();
    Object.assign(this.record, changes);
  }

  /** If this fails, the lease runs out by itself. */
  async release(): Promise<void> {
    await this.save({ [this.terms.field]: new Date() } as Partial<Stored>).catch(() => undefined);
  }
}
