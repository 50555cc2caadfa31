import type { AccessChange } from '@forecourt/contracts';
import { OnCall, newId, storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { DelegateKeyRecord } from '../core/delegate-key.record';

@Schema(storedIn('accessChanges'))
export class AccessChangeRecord {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String }) sessionId?: string;
  @Prop({ type: String }) businessId?: string;
  @Prop({ type: Date, required: true }) at!: Date;
}

/**
 * A window and not a cursor, because a transaction can commit after a later one and would slip
 * behind a cursor. It covers a slow commit plus the 5 s for which a service trusts its cache.
 */
const LISTED_FOR_MS = 20_000;

/** Tells the other services which of their remembered callers to forget. */
@Injectable()
export class AccessChanges {
  constructor(
    @InjectModel(AccessChangeRecord.name) private readonly changes: Model<AccessChangeRecord>,
    @InjectModel(DelegateKeyRecord.name) private readonly keys: Model<DelegateKeyRecord>,
  ) {}

  /** Call inside the transaction that makes the change. */
  async record(...changes: Omit<AccessChange, 'id'>[]): Promise<void> {
    await this.changes.insertMany(
      changes.map((change) => ({ _id: newId(), ...change, at: new Date() })),
    );
  }

  @OnCall('recentAccessChanges', { quiet: true })
  async recent(): Promise<AccessChange[]> {
    const now = new Date();
    const since = new Date(now.getTime() - LISTED_FOR_MS);
    const [changes, expiredKeys] = await Promise.all([
      this.changes.find({ at: { $gte: since } }).lean(),
      // A key expires without a write, so it has no change record.
      this.keys.find({ expiresAt: { $gte: since, $lte: now } }, 'businessId').lean(),
    ]);
    return [
      ...changes.map(({ _id, sessionId, businessId }) => ({ id: _id, sessionId, businessId })),
      ...expiredKeys.map(({ _id, businessId }) => ({ id: _id, businessId })),
    ];
  }
}
