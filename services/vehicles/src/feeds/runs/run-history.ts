import { LIMITS, type DealerCaller, type FeedLayout, type FeedRun } from '@forecourt/contracts';
import {
  SecretBox,
  anyOf,
  omitUndefined,
  notFound,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { vehiclesWritten } from '../shared/entries';
import { FeedCollections } from '../shared/feed-collections';
import type { RunFilter } from '../shared/feed.inputs';
import { inDays } from '../shared/feed.record';
import { WROTE_VEHICLES, type FeedRunRecord } from '../shared/run.records';
import { toFeedRun } from './run-views';

@Injectable()
export class RunHistory {
  constructor(
    private readonly db: FeedCollections,
    private readonly secrets: SecretBox,
  ) {}

  async list(caller: DealerCaller, list: ListQuery<RunFilter>): Promise<Page<FeedRun>> {
    const { id, status, source } = list.filter;
    const [page, canUndo] = await Promise.all([
      this.db.runs.of(caller).page(omitUndefined({ _id: anyOf(id), status, source }), list, {
        layout: 0,
        sealedLayout: 0,
      }),
      this.undoRule(caller),
    ]);
    return page.map((run) =>
      toFeedRun(run, { layout: null, canUndo: canUndo(run) && vehiclesWritten(run.tally) > 0 }),
    );
  }

  async find(caller: DealerCaller, runId: string): Promise<FeedRunRecord> {
    const run = await this.db.runs.of(caller).findOne({ _id: runId });
    if (!run) throw notFound('feed run');
    return run;
  }

  async get(caller: DealerCaller, runId: string): Promise<FeedRun> {
    const run = await this.find(caller, runId);
    const full = run.sealedLayout && this.secrets.open(run.sealedLayout);
    const layout = full ? (JSON.parse(full) as FeedLayout) : run.layout;
    const canUndo = vehiclesWritten(run.tally) > 0 && (await this.undoRule(caller))(run);
    return toFeedRun(run, { layout, canUndo });
  }

  /**
   * Later runs that changed no vehicle do not stand in the way, or an hourly sync would end every
   * undo.
   */
  async undoRule(caller: DealerCaller): Promise<(run: FeedRunRecord) => boolean> {
    const last = await this.db.runs
      .of(caller)
      .findOne(WROTE_VEHICLES, { sort: { _id: -1 }, select: { _id: 1 } });
    return (run) =>
      run.status === 'applied' &&
      (!last || run._id > last._id || (run._id === last._id && run.hasEntries)) &&
      run.createdAt > inDays(-LIMITS.feed.undoDays);
  }
}
