import type {
  FeedDealer,
  FeedLayout,
  FeedProblem,
  FeedRoute,
  FeedRunSource,
  FeedRunStatus,
} from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import type { QueryFilter } from 'mongoose';
import type { VehicleContent, VehicleRecord } from '../../core/vehicle.record';
import { NO_ENTRIES, type Tally } from './entries';
import type { Reading } from './feed.record';

@Schema(storedIn('feedRuns'))
export class FeedRunRecord {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  /** Whose cars it makes and may archive: the feed's id, or UPLOAD_FEED_ID. */
  @Prop({ type: String }) feedId!: string;
  @Prop({ type: String }) source!: FeedRunSource;
  /** Its file in `feedFiles`. A link's file has one only if other dealerships need it too. */
  @Prop({ type: String }) fileId!: string | null;
  @Prop({ type: String }) fileName!: string | null;
  @Prop({ type: Object }) reading!: Reading;
  @Prop({ type: Boolean }) archiveMissing!: boolean;
  @Prop({ type: Boolean }) stopsAtPreview!: boolean;
  /** The dealer has said to apply it, so nothing holds it any more. */
  @Prop({ type: Boolean }) isConfirmed!: boolean;
  /** With any, only the rows of this dealership's dealer ids are read. */
  @Prop({ type: Object }) routes!: FeedRoute[];
  @Prop({ type: String }) routedBy!: string | null;
  /** Those of the routes to other dealerships whose runs have yet to be started. */
  @Prop({ type: Object }) forwards!: FeedRoute[];

  @Prop({ type: String }) status!: FeedRunStatus;
  @Prop({ type: Boolean }) isSetAside!: boolean;
  /** Where a worker takes it up. No car changes before `apply`. */
  @Prop({ type: String }) phase!: 'read' | 'compare' | 'apply' | 'undo';
  /** The number of the last batch that this phase has finished. */
  @Prop({ type: Number }) checkpoint!: number;
  @Prop({ type: Number }) done!: number;
  @Prop({ type: Number }) total!: number | null;
  @Prop({ type: String }) message!: string;

  /** With samples only of the columns that are read. */
  @Prop({ type: Object }) layout!: FeedLayout | null;
  /** With all samples, until the dealer has decided. An unknown column might be a cost. */
  @Prop({ type: String }) sealedLayout!: string | null;
  @Prop({ type: Boolean }) hasQuestions!: boolean;
  /** What the file has a column for. A car keeps its other values. */
  @Prop({ type: [String] }) supplied!: (keyof VehicleContent)[];
  @Prop({ type: Object }) dealers!: FeedDealer[];
  @Prop({ type: Number }) rows!: number;
  /** An unreadable row might be any car, so with one of those none counts as gone. */
  @Prop({ type: Boolean }) hasUnknownRows!: boolean;
  @Prop({ type: Object }) problems!: FeedProblem[];
  /** Of the entries that reading alone settled. `tally` starts again from it after a preview. */
  @Prop({ type: Object }) settled!: Tally;
  @Prop({ type: Object }) tally!: Tally;
  @Prop({ type: Boolean }) hasEntries!: boolean;
  /** Cars that an undo left, because they had changed since. */
  @Prop({ type: Number }) notUndone!: number;
  /** Asks the server whether the file has changed. Good while the link and settings match `basis`. */
  @Prop({ type: Object }) revalidation!: { validator: string; basis: string } | null;
  /** If it had not changed, the run that read it, and so has its refused rows. */
  @Prop({ type: String }) sameAsRunId!: string | null;

  /** How often a worker has claimed it. Only the latest claim may write. */
  @Prop({ type: Number }) claims!: number;
  /** The claims since it was last queued. */
  @Prop({ type: Number }) attempts!: number;
  /** When it next needs a worker. A working one keeps pushing this forward: that is its lease. */
  @Prop({ type: Date }) dueAt!: Date | null;
  @Prop({ type: String }) requestId!: string | null;
  @Prop({ type: Date }) createdAt!: Date;
  @Prop({ type: Date }) finishedAt!: Date | null;
}

export type Progress = Partial<FeedRunRecord>;

export const AT_THE_START = { checkpoint: 0, done: 0 } satisfies Progress;

export const NOTHING_READ = {
  ...AT_THE_START,
  total: null,
  layout: null,
  sealedLayout: null,
  hasQuestions: false,
  supplied: [],
  dealers: [],
  forwards: [],
  rows: 0,
  hasUnknownRows: false,
  problems: [],
  settled: NO_ENTRIES,
  tally: NO_ENTRIES,
  hasEntries: false,
  revalidation: null,
  sameAsRunId: null,
} satisfies Progress;

export const UNDER_WAY = { $in: ['queued', 'running'] as FeedRunStatus[] };
export const AWAITING_DEALER = { $in: ['preview', 'held'] as FeedRunStatus[] };

/** A forecast has such figures too, but stays in the phase `compare`. */
export const WROTE_VEHICLES: QueryFilter<FeedRunRecord> = {
  phase: { $in: ['apply', 'undo'] },
  $or: ['created', 'updated', 'archived'].map((verdict) => ({ [`tally.${verdict}`]: { $gt: 0 } })),
};

/** It is due once more, so that a worker clears up after it. */
export function ended(status: 'applied' | 'failed' | 'undone', message: string): Progress {
  const now = new Date();
  return { status, message, sealedLayout: null, finishedAt: now, dueAt: now };
}

export const setAside = (message: string): Progress => ({
  ...ended('failed', message),
  isSetAside: true,
  hasQuestions: false,
});

/**
 * Up to some thousands of a run's entries. One document per row would cost as much as writing the
 * cars, so they are kept as JSON text, which MongoDB need not take apart.
 */
@Schema(storedIn('feedBatches'))
export class RunBatch {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) runId!: string;
  @Prop({ type: Number }) number!: number;
  /** `settled` rows need no write. Cars that are `leaving` come after all `rows`. */
  @Prop({ type: String }) kind!: 'settled' | 'rows' | 'leaving';
  @Prop({ type: Object }) tally!: Tally;
  @Prop({ type: String }) entries!: string;
  /** The content of each of the `rows`, until they are applied. */
  @Prop({ type: String }) contents!: string | null;
  @Prop({ type: Date }) at!: Date;
}

/** What a run overwrote, committed together with the write. A new car has none. */
@Schema(storedIn('feedChanges'))
export class FeedChange {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) runId!: string;
  @Prop({ type: String }) vehicleId!: string;
  @Prop({ type: Object }) before!: Partial<VehicleRecord>;
  @Prop({ type: Number }) versionAfter!: number;
  @Prop({ type: Date }) at!: Date;
}
