import { LIMITS } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { FeedCollections } from '../shared/feed-collections';
import { FeedFiles } from '../shared/feed-files';
import type { FeedJob } from '../shared/feed-queue';
import { RUN_MESSAGES } from '../shared/run-messages';
import {
  AWAITING_DEALER,
  WROTE_VEHICLES,
  setAside,
  type FeedRunRecord,
} from '../shared/run.records';

/** Clears away what a run no longer needs. The run stays due until this has been done. */
@Injectable()
export class RunCleanup {
  constructor(
    private readonly db: FeedCollections,
    private readonly files: FeedFiles,
  ) {}

  async cleanUpIfEnded(job: FeedJob): Promise<void> {
    const runs = this.db.runs.of(job);
    const overdue = { _id: job.runId, status: AWAITING_DEALER, dueAt: { $lte: new Date() } };
    await runs.updateMany(overdue, { $set: setAside(RUN_MESSAGES.expired) });

    const hasEnded = { _id: job.runId, finishedAt: { $ne: null } };
    const run = await runs.findOne(hasEnded);
    if (!run) return;
    if (run.fileId) await this.removeFileIfUnused(run.fileId);
    if (run.status === 'failed') await this.keepOnlyRefusals(run);
    await this.forgetOldEntries(run);
    await runs.updateMany(hasEnded, { $set: { dueAt: null } });
  }

  private async removeFileIfUnused(fileId: string): Promise<void> {
    const isNeeded = await this.db.runs.acrossDealerships.exists({ fileId, finishedAt: null });
    if (!isNeeded) await this.files.remove(fileId);
  }

  private async keepOnlyRefusals(run: FeedRunRecord): Promise<void> {
    await this.db.batches.of(run).deleteMany({ runId: run._id, 'tally.rejected': 0 });
  }

  /** However many runs have changed nothing since, the last that did can still be undone. */
  private async forgetOldEntries(run: FeedRunRecord): Promise<void> {
    const runs = this.db.runs.of(run);
    const newestFirst = { sort: { _id: -1 }, select: { _id: 1 } } as const;
    const old = await runs.find(
      { hasEntries: true },
      { ...newestFirst, skip: LIMITS.feed.runsWithEntries },
    );
    if (old.length === 0) return;
    const undoable = await runs.findOne(WROTE_VEHICLES, newestFirst);
    const ids = { $in: old.map(({ _id }) => _id).filter((id) => id !== undoable?._id) };
    await this.db.batches.of(run).deleteMany({ runId: ids });
    await runs.updateMany({ _id: ids }, { $set: { hasEntries: false } });
  }
}
