import { LIMITS } from '@forecourt/contracts';
import { LRUCache } from 'lru-cache';
import { createHash } from 'node:crypto';

const { countSeconds, exactCountsBelow } = LIMITS.storefront;

const patternsAsText = (_name: string, value: unknown) =>
  value instanceof RegExp ? String(value) : value;

/** Keeps counts of many cars for a short while. A small count is cheap, and a wrong one shows. */
export class RecentCounts<Counts extends object | number> {
  private readonly kept: LRUCache<string, Promise<Counts>>;

  constructor(
    max: number,
    private readonly carsIn: (counts: Counts) => number,
  ) {
    this.kept = new LRUCache({ max, ttl: countSeconds * 1000 });
  }

  /** Searches that arrive together share one count. */
  async get(query: object, count: () => Promise<Counts>): Promise<Counts> {
    const key = createHash('sha256').update(JSON.stringify(query, patternsAsText)).digest('hex');
    const known = this.kept.get(key);
    if (known) return known;

    const counting = count();
    this.kept.set(key, counting);
    try {
      const counts = await counting;
      if (this.carsIn(counts) < exactCountsBelow) this.kept.delete(key);
      return counts;
    } catch (error) {
      this.kept.delete(key);
      throw error;
    }
  }
}
