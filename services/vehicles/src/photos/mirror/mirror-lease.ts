import { META_COLLECTION, isDuplicateKey, newId } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Connection } from 'mongoose';

const LEASE_ID = 'photo-mirror-lease';
const LEASE_MS = 15_000;
const RENEW_AFTER_MS = LEASE_MS / 3;

/** One replica mirrors at a time, so that the limits per host hold for the whole installation. */
@Injectable()
export class MirrorLease {
  private readonly holder = newId();
  private renewAt = 0;

  constructor(@InjectConnection() private readonly connection: Connection) {}

  /** Takes or renews it, and answers whether this process has it. */
  async hold(): Promise<boolean> {
    const now = Date.now();
    if (now < this.renewAt) return true;
    const { holder } = this;
    try {
      await this.leases.updateOne(
        { _id: LEASE_ID, $or: [{ holder }, { until: { $lt: new Date(now) } }] },
        { $set: { holder, until: new Date(now + LEASE_MS) } },
        { upsert: true },
      );
    } catch (error) {
      if (isDuplicateKey(error)) return false;
      throw error;
    }
    this.renewAt = now + RENEW_AFTER_MS;
    return true;
  }

  async release(): Promise<void> {
    await this.leases.deleteOne({ _id: LEASE_ID, holder: this.holder });
  }

  private get leases() {
    return this.connection.collection<{ _id: string; holder: string; until: Date }>(
      META_COLLECTION,
    );
  }
}
