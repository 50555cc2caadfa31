import type { FeedProblem, FeedRunCounts, FeedRunStatus } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import type { VehicleContent, VehicleRecord } from '../inventory/vehicle.record';

/** A dealership's feed. The cars it supplies carry its id. */
@Schema(storedIn('feeds'))
export class Feed {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  /** Sealed, since it may hold a password or a token. */
  @Prop({ type: String }) sealedUrl!: string;
  /** Null while sync is off. */
  @Prop({ type: Date }) nextRunAt!: Date | null;
  @Prop({ type: Number }) version!: number;
}

@Schema(storedIn('feedRuns'))
export class FeedRunRecord {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) feedId!: string;
  @Prop({ type: String }) status!: FeedRunStatus;
  /** Where a worker takes it up. No car changes before `apply`. */
  @Prop({ type: String }) phase!: 'read' | 'apply' | 'archive';
  /** The last row of the file that has been applied. */
  @Prop({ type: Number }) checkpoint!: number;
  /** An unreadable row might be any car, so with one of those none counts as gone. */
  @Prop({ type: Boolean }) hasUnknownRows!: boolean;
  @Prop({ type: String }) message!: string;
  @Prop({ type: Object }) counts!: FeedRunCounts;
  @Prop({ type: Object }) problems!: FeedProblem[];
  /** How often a worker has claimed it. Only the latest claim may write. */
  @Prop({ type: Number }) claims!: number;
  /** When it next needs a worker. A working one keeps pushing this forward: that is its lease. */
  @Prop({ type: Date }) dueAt!: Date | null;
  @Prop({ type: String }) requestId!: string | null;
  @Prop({ type: Date }) createdAt!: Date;
  @Prop({ type: Date }) finishedAt!: Date | null;
}

/** A row of the file, kept until its run ends. */
@Schema(storedIn('stagedRows'))
export class StagedRow {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) runId!: string;
  @Prop({ type: Number }) row!: number;
  @Prop({ type: String }) key!: string;
  /** Finds its car if the row has gained or lost its VIN since the last run. */
  @Prop({ type: String }) stockKey!: string | null;
  @Prop({ type: Boolean }) isSold!: boolean;
  /** Null for a sold car, and for an unreadable row, which only shows that its car is still there. */
  @Prop({ type: Object }) content!: VehicleContent | null;
}

/** What a run overwrote, committed together with the write. */
@Schema(storedIn('feedChanges'))
export class FeedChange {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) runId!: string;
  @Prop({ type: String }) vehicleId!: string;
  /** The earlier values of the changed fields; null when the run created the car. */
  @Prop({ type: Object }) before!: Partial<VehicleRecord> | null;
  @Prop({ type: Number }) versionAfter!: number;
  @Prop({ type: Date }) at!: Date;
}

export const NO_COUNTS: FeedRunCounts = {
  rows: 0,
  created: 0,
  updated: 0,
  unchanged: 0,
  archived: 0,
  rejected: 0,
};
