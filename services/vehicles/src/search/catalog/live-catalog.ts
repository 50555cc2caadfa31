import { Every, log } from '@forecourt/platform';
import {
  Injectable,
  type BeforeApplicationShutdown,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Connection, mongo } from 'mongoose';
import { setTimeout as delay } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Catalog } from './catalog';
import { ChangeStreamReader, ChangeStreamLost, withTimeout } from './change-stream';
import { COLLECTIONS, reloadRecords, loadCatalog, type Collection } from './load-records';

const POLL_MS = 1000;
/** In the background, small batches with a pause between them leave room for requests. */
const BACKGROUND_BATCH = { size: 40, pauseMs: 8 };
const SEARCH_BATCH_SIZE = 500;

interface Progress {
  catalog: Catalog;
  /** Absent once it has caught up. */
  stoppedAt?: mongo.Timestamp;
}

/** Keeps a catalog equal to MongoDB, by catching up on its changes before each use. */
@Injectable()
export class LiveCatalog implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly db: mongo.Db;
  private readonly serialized = pLimit(1);
  private catalog?: Catalog;
  private changes?: ChangeStreamReader<Collection>;
  private next?: Promise<Catalog>;

  constructor(@InjectConnection() connection: Connection) {
    const client = connection.getClient();
    this.db = client.db(connection.name);
    // A stream stays on one member, which sees writes late or never once it has stepped down.
    client.on('serverDescriptionChanged', ({ previousDescription, newDescription }) => {
      if (previousDescription.isWritable !== newDescription.isWritable) this.changes?.close();
    });
  }

  /** Holds every write that was acknowledged before this call. Use it before the next `await`. */
  current(): Promise<Catalog> {
    // A catch-up that is under way may have missed such a write, so callers share the one after it.
    return (this.next ??= this.serialized(() => {
      this.next = undefined;
      return this.catchUp();
    }));
  }

  /** A replica takes no requests until it has read the catalog. */
  async onApplicationBootstrap(): Promise<void> {
    await this.current();
  }

  beforeApplicationShutdown(): void {
    this.changes?.close();
  }

  /** So that the first search after a large sync has little left to catch up on. */
  @Every(POLL_MS)
  async followChanges(stopping: AbortSignal): Promise<void> {
    while (!stopping.aborted) {
      const { stoppedAt } = await this.serialized(() => this.advance(BACKGROUND_BATCH.size));
      if (!stoppedAt) return;
      await delay(BACKGROUND_BATCH.pauseMs);
    }
  }

  private async catchUp(): Promise<Catalog> {
    let progress = await this.advance(SEARCH_BATCH_SIZE);
    if (!progress.stoppedAt) return progress.catalog;

    // Only as far as now, or a search could chase a busy writer forever.
    const now = (await withTimeout(this.db.command({ ping: 1 }))).operationTime as mongo.Timestamp;
    while (progress.stoppedAt?.lessThanOrEqual(now))
      progress = await this.advance(SEARCH_BATCH_SIZE);
    return progress.catalog;
  }

  private async advance(maxChanges: number): Promise<Progress> {
    const { db, catalog, changes } = this;
    if (!catalog || !changes) return { catalog: await this.readAll() };
    try {
      const stoppedAt = await changes.take(maxChanges, (...changed) =>
        reloadRecords(db, catalog, ...changed),
      );
      return { catalog, stoppedAt };
    } catch (err) {
      if (!(err instanceof ChangeStreamLost)) throw err;
      log.warn({ err }, 'Reading the whole catalog again');
      this.catalog = undefined;
      return { catalog: await this.readAll() };
    }
  }

  /** The stream opens first, so that what changes during the load is read again. */
  private async readAll(): Promise<Catalog> {
    this.changes?.close();
    this.changes = new ChangeStreamReader(this.db, COLLECTIONS);
    await this.changes.take(1, () => Promise.resolve());
    return (this.catalog = await loadCatalog(this.db));
  }
}
