import type { AccessChange } from '@forecourt/contracts';
import { InternalServer, newId, storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

@Schema(storedIn('accessChanges'))
export class AccessChangeRecord {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) sessionId?: string;
  @Prop({ type: String }) businessId?: string;
  @Prop({ type: Date }) at!: Date;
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
    internal: InternalServer,
  ) {
    internal.answer('recentAccessChanges', () => this.recent(), { quiet: true });
  }

  /** Call inside the transaction that makes the change. */
  async record(change: Omit<AccessChange, 'id'>): Promise<void> {
    await this.changes.create({ _id: newId(), ...change, at: new Date() });
  }

  private async recent(): Promise<AccessChange[]> {
    const since = new Date(Date.now() - LISTED_FOR_MS);
    const changes = await this.changes.find({ at: { $gte: since } }).lean();
    return changes.map(({ _id, sessionId, businessId }) => ({ id: _id, sessionId, businessId }));
  }
}
