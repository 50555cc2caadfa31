import { Poller, log } from '@forecourt/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Connection, mongo } from 'mongoose';
import { setTimeout as delay } from 'node:timers/promises';
import type { Catalogue } from './catalogue';
import { ChangeFeed, TrailLost, inTime } from './change-feed';
import { COLLECTIONS, readAgain, readCatalogue, type Collection } from './stored-records';

const POLL_MS = 1000;
/** With no search waiting, a large sync is taken in bites that leave room for other requests. */
const UNHURRIED = { changes: 40, restMs: 8 };
const HURRIED_CHANGES = 500;

interface Progress {
  catalogue: Catalogue;
  /** Absent once it has caught up. */
  stoppedAt?: mongo.Timestamp;
}

/** Keeps a catalogue equal to MongoDB, by catching up on its changes before each use. */
@Injectable()
export class LiveCatalogue implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly db: mongo.Db;
  // So that the first search after a large sync has little left to catch up on.
  private readonly poller = new Poller('Following the catalogue', POLL_MS, async (stopping) => {
    const bite = () => this.advance(UNHURRIED.changes);
    while (!stopping.aborted && (await this.inTurn(bite)).stoppedAt) await delay(UNHURRIED.restMs);
  });
  private catalogue?: Catalogue;
  private changes?: ChangeFeed<Collection>;
  private underWay: Promise<unknown> = Promise.resolve();
  private next?: Promise<Catalogue>;

  constructor(@InjectConnection() connection: Connection) {
    const client = connection.getClient();
    this.db = client.db(connection.name);
    // A stream stays with its member, and one that has stepped down hears of writes late or never.
    client.on('serverDescriptionChanged', ({ previousDescription, newDescription }) => {
      if (previousDescription.isWritable !== newDescription.isWritable) this.changes?.close();
    });
  }

  /** Holds every write that was acknowledged before this call. Use it before the next `await`. */
  current(): Promise<Catalogue> {
    // A catch-up that is under way may have missed such a write, so callers share the one after it.
    return (this.next ??= this.inTurn(() => {
      this.next = undefined;
      return this.catchUp();
    }));
  }

  /** A replica takes no requests until it has read the catalogue. */
  async onApplicationBootstrap(): Promise<void> {
    await this.current();
    this.poller.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.poller.stop();
    this.changes?.close();
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.underWay.then(work);
    this.underWay = turn.catch(() => undefined);
    return turn;
  }

  private async catchUp(): Promise<Catalogue> {
    let progress = await this.advance(HURRIED_CHANGES);
    if (!progress.stoppedAt) return progress.catalogue;

    // Only as far as now, or a search could chase a busy writer for ever.
    const now = (await inTime(this.db.command({ ping: 1 }))).operationTime as mongo.Timestamp;
    while (progress.stoppedAt?.lessThanOrEqual(now)) progress = await this.advance(HURRIED_CHANGES);
    return progress.catalogue;
  }

  private async advance(maxChanges: number): Promise<Progress> {
    const { db, catalogue, changes } = this;
    if (!catalogue || !changes) return { catalogue: await this.readAll() };
    try {
      const stoppedAt = await changes.take(maxChanges, (...changed) =>
        readAgain(db, catalogue, ...changed),
      );
      return { catalogue, stoppedAt };
    } catch (err) {
      if (!(err instanceof TrailLost)) throw err;
      log.warn({ err }, 'Reading the whole catalogue again');
      this.catalogue = undefined;
      return { catalogue: await this.readAll() };
    }
  }

  /** The trail starts first, so that what changes during the reading is read again. */
  private async readAll(): Promise<Catalogue> {
    this.changes?.close();
    this.changes = new ChangeFeed(this.db, COLLECTIONS);
    await this.changes.take(1, () => Promise.resolve());
    return (this.catalogue = await readCatalogue(this.db));
  }
}
