import { Injectable, Module } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { fromNow, tooManyRequests } from './core';
import { createCollections, type Migration } from './database/migrations';
import { storedIn, withModels } from './database/records';

@Schema(storedIn('rateLimits'))
class RateLimitRecord {
  @Prop({ type: String, required: true }) _id!: string;
  /** For each use, when it stops counting. */
  @Prop({ type: [Date], required: true }) uses!: Date[];
  @Prop({ type: Date, required: true }) expiresAt!: Date;
}

/** The migration that makes the collection. Once released it must not change. */
export const addRateLimits: Migration['up'] = (db) =>
  createCollections(db, { rateLimits: [{ key: { expiresAt: 1 }, expireAfterSeconds: 0 }] });

export interface RateLimit {
  max: number;
  windowMs: number;
  /** Uses made before this do not count. */
  since?: Date | null;
}

/**
 * Limits what one account may do in a sliding window. It counts in MongoDB, so a limit holds
 * across replicas and a wiped Redis, and a transaction that rolls back uses nothing up.
 */
@Injectable()
export class RateLimiter {
  constructor(
    @InjectModel(RateLimitRecord.name) private readonly records: Model<RateLimitRecord>,
  ) {}

  /** Counts one use, or refuses with 429 and this message. */
  async consume(key: string, limit: RateLimit, refusal: string): Promise<void> {
    if (!(await this.tryConsume(key, limit))) throw tooManyRequests(refusal);
  }

  /** Counts one use if the limit allows it, and answers whether it did. */
  async tryConsume(key: string, limit: RateLimit): Promise<boolean> {
    const cutoff = cutoffOf(limit);
    const expiresAt = fromNow(limit.windowMs);
    const after = (date: Date) => ({
      $filter: { input: { $ifNull: ['$uses', []] }, cond: { $gt: ['$$this', date] } },
    });
    const added = { $cond: [{ $lt: [{ $size: after(cutoff) }, limit.max] }, [expiresAt], []] };
    const before = await this.records
      .findByIdAndUpdate(
        key,
        [{ $set: { uses: { $concatArrays: [after(new Date()), added] }, expiresAt } }],
        { upsert: true, updatePipeline: true },
      )
      .lean();
    return countAfter(cutoff, before) < limit.max;
  }

  /** Answers whether one more use would be allowed, and counts nothing. */
  async allows(key: string, limit: RateLimit): Promise<boolean> {
    return countAfter(cutoffOf(limit), await this.records.findById(key).lean()) < limit.max;
  }

  async reset(key: string): Promise<void> {
    await this.records.deleteOne({ _id: key });
  }

  async resetAll(prefix: string): Promise<void> {
    await this.records.deleteMany({ _id: { $gte: prefix, $lt: `${prefix}\uffff` } });
  }
}

const cutoffOf = ({ since, windowMs }: RateLimit) =>
  new Date(Math.max(Date.now(), since ? since.getTime() + windowMs : 0));

const countAfter = (cutoff: Date, record: RateLimitRecord | null) =>
  record?.uses.filter((end) => end > cutoff).length ?? 0;

/** For a service that has `addRateLimits` among its migrations. */
@Module({
  imports: [withModels(RateLimitRecord)],
  providers: [RateLimiter],
  exports: [RateLimiter],
})
export class RateLimiterModule {}
