import { MINUTE_MS } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

export const DAY_MINUTES = 24 * 60;

@Schema(storedIn('tallies'))
export class Tally {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: Number }) count!: number;
  @Prop({ type: Date }) expiresAt!: Date;
}

/** Counts attempts per account. In MongoDB, so the count holds across replicas and a wiped Redis. */
@Injectable()
export class Tallies {
  constructor(@InjectModel(Tally.name) private readonly tallies: Model<Tally>) {}

  /** Answers the new count. The window opens with the first attempt. */
  async add(key: string, windowMinutes: number): Promise<number> {
    const now = new Date();
    await this.tallies.deleteOne({ _id: key, expiresAt: { $lte: now } });
    const expiresAt = new Date(now.getTime() + windowMinutes * MINUTE_MS);
    const { count } = await this.tallies
      .findOneAndUpdate(
        { _id: key },
        { $inc: { count: 1 }, $setOnInsert: { expiresAt } },
        { upsert: true, returnDocument: 'after' },
      )
      .lean()
      .orFail();
    return count;
  }

  async clear(key: string): Promise<void> {
    await this.tallies.deleteOne({ _id: key });
  }

  async clearAll(prefix: string): Promise<void> {
    await this.tallies.deleteMany({ _id: { $gte: prefix, $lt: `${prefix}\uffff` } });
  }

  async count(key: string): Promise<number> {
    const tally = await this.tallies.findOne({ _id: key, expiresAt: { $gt: new Date() } }).lean();
    return tally?.count ?? 0;
  }
}
