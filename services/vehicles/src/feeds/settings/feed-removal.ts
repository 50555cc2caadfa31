import { UPLOAD_FEED_ID, type DealerCaller } from '@forecourt/contracts';
import { AuditTrail, Outbox, Transactions, conflict, newId, type Send } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Vehicles } from '../../core/vehicles.collection';
import { FeedCollections } from '../shared/feed-collections';
import {
  NEW_FEED,
  feedAuditEvent,
  isSetUp,
  routesToOthers,
  type Feed,
} from '../shared/feed.record';
import { VehicleTombstones } from '../../core/vehicle-tombstones';
import { setAside } from '../shared/run.records';
import { GroupRoutes, actingAs, covers } from '../shared/group-routes';
import { SyncState } from '../shared/sync-state';

interface RemovedFeed {
  businessId: string;
  feedId: string;
}

const RUN_STOPPED = 'The feed was removed, so this run changed nothing.';

/** Forgets a feed altogether. Its vehicles stay as they are, and count as imported from a file. */
@Injectable()
export class FeedRemoval {
  private readonly detachLater: Send<RemovedFeed>;

  constructor(
    private readonly db: FeedCollections,
    private readonly vehicles: Vehicles,
    private readonly tombstones: VehicleTombstones,
    private readonly group: GroupRoutes,
    private readonly state: SyncState,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
    outbox: Outbox,
  ) {
    // A large inventory takes longer than a request may.
    this.detachLater = outbox.open({
      name: 'feed-removal',
      deliver: (removed: RemovedFeed) => this.detach(removed),
    });
  }

  /** A feed whose push URL or supplier is gone still has its vehicles. */
  async isRemovable(feed: Feed): Promise<boolean> {
    if (isSetUp(feed)) return true;
    if (await this.isSupplied(feed)) return false;
    const run = await this.db.runs.of(feed).findOne({ feedId: feed._id }, { select: { _id: 1 } });
    return run !== null;
  }

  async remove(caller: DealerCaller): Promise<void> {
    await this.group.assertMayConfigure(actingAs(caller));
    const managed = await this.group.managedBy(actingAs(caller));
    await this.transactions.runSerialized(caller.businessId, async () => {
      const feed = await this.db.changeFeed(caller);
      await this.forget(caller, feed);

      // The dealerships that its file supplied are left with no feed either.
      for (const route of routesToOthers(feed).filter((each) => covers(managed, [each]))) {
        const theirs = await this.db.changeFeed({ businessId: route.businessId });
        if (!isSetUp(theirs)) await this.forget(caller, theirs);
      }
    });
  }

  private async forget(caller: DealerCaller, feed: Feed): Promise<void> {
    if (!(await this.isRemovable(feed))) return;
    const { _id: feedId, businessId, version } = feed;
    // A group's file goes on supplying the same vehicles.
    const isSupplied = await this.isSupplied(feed);
    await this.stopRuns(feed, isSupplied);

    // Under a new id, a feed that is connected next is never taken for the removed one.
    const feeds = this.db.feeds.of(feed);
    await feeds.deleteMany({});
    const _id = isSupplied ? feedId : newId();
    await this.state.publish(await feeds.insert({ ...NEW_FEED, _id, version: version + 1 }));
    if (!isSupplied) await this.detachLater({ businessId, feedId });

    await this.audit.record(caller, feedAuditEvent(feed, 'It was removed.'));
  }

  /** A worker that is still reading loses its lease, and so writes nothing more. */
  private async stopRuns(feed: Feed, sparesGroupRuns: boolean): Promise<void> {
    const runs = this.db.runs.of(feed);
    const unfinished = {
      feedId: feed._id,
      finishedAt: null,
      ...(sparesGroupRuns && { source: { $ne: 'group' as const } }),
    };
    if ((await runs.count({ ...unfinished, phase: { $in: ['apply', 'undo'] } })) > 0) {
      throw conflict(
        'run_under_way',
        'A run of this feed is changing cars. Wait until it has ended, then remove the feed.',
      );
    }
    await runs.updateMany(unfinished, { $set: setAside(RUN_STOPPED) });
  }

  private async isSupplied({ businessId }: Feed): Promise<boolean> {
    return (await this.group.suppliersOf(businessId)).length > 0;
  }

  /** With no new version, so that the feed's last run can still be undone. */
  private async detach({ businessId, feedId }: RemovedFeed): Promise<void> {
    const imported = { feedId: UPLOAD_FEED_ID };
    await this.tombstones.of({ businessId }).updateMany({ feedId }, { $set: imported });
    await this.vehicles
      .of({ businessId })
      .updateMany({ feedId }, { $set: { ...imported, leftFeedAt: null } });
  }
}
