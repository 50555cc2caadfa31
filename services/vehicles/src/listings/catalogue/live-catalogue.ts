import { Poller, log } from '@forecourt/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Connection, mongo } from 'mongoose';
import { setTimeout as delay } from 'node:timers/promises';
import type { DealershipSummary } from '../../dealerships/dealership-summaries';
import { FOR_SALE } from '../../inventory/vehicle.record';
import { CATALOGUE_FIELDS, Catalogue, type CarFacts } from './catalogue';
import { ChangeFeed, TrailLost } from './change-feed';

const POLL_MS = 1000;
/** With no search waiting, a large sync is taken in bites that leave room for other requests. */
const UNHURRIED = { changes: 40, restMs: 8 };
const HURRIED_CHANGES = 500;
const COLLECTIONS = ['vehicles', 'dealerships'] as const;
const CAR_FACTS = Object.fromEntries(CATALOGUE_FIELDS.map((field) => [field, 1]));

/** Anything less could be rolled back, of which the change stream says nothing. */
const COMMITTED = { readConcern: { level: 'majority' } } as const;

type Collection = (typeof COLLECTIONS)[number];

/** Keeps a catalogue equal to MongoDB, by catching up on its changes before each use. */
@Injectable()
export class LiveCatalogue implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly db: mongo.Db;
  // So that the first search after a large sync has little left to catch up on.
  private readonly poller = new Poller('Following the catalogue', POLL_MS, async (stopping) => {
    const bite = () => this.advance(UNHURRIED.changes);
    while (!stopping.aborted && (await this.inTurn(bite)).hasMore) await delay(UNHURRIED.restMs);
  });
  private followed?: { catalogue: Catalogue; changes: ChangeFeed<Collection> };
  private underWay: Promise<unknown> = Promise.resolve();
  private next?: Promise<Catalogue>;

  constructor(@InjectConnection() connection: Connection) {
    this.db = connection.getClient().db(connection.name);
  }

  /** Holds every write that was acknowledged before this call. Use it before the next `await`. */
  current(): Promise<Catalogue> {
    // A catch-up that is under way may have missed such a write, so callers share the one after it.
    return (this.next ??= this.inTurn(async () => {
      this.next = undefined;
      for (;;) {
        const { catalogue, hasMore } = await this.advance(HURRIED_CHANGES);
        if (!hasMore) return catalogue;
      }
    }));
  }

  /** A replica takes no requests until it has read the catalogue. */
  async onApplicationBootstrap(): Promise<void> {
    await this.current();
    this.poller.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.poller.stop();
    await this.followed?.changes.close();
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.underWay.then(work);
    this.underWay = turn.catch(() => undefined);
    return turn;
  }

  private async advance(maxChanges: number): Promise<{ catalogue: Catalogue; hasMore: boolean }> {
    if (!this.followed) return { catalogue: await this.readAll(), hasMore: false };
    const { catalogue, changes } = this.followed;
    try {
      const hasMore = await changes.take(maxChanges, (...changed) =>
        this.read(catalogue, ...changed),
      );
      return { catalogue, hasMore };
    } catch (err) {
      if (!(err instanceof TrailLost)) throw err;
      log.warn({ err }, 'Reading the whole catalogue again');
      this.followed = undefined;
      return this.advance(maxChanges);
    }
  }

  private async readAll(): Promise<Catalogue> {
    const [catalogue, changes] = [new Catalogue(), new ChangeFeed(this.db, COLLECTIONS)];
    try {
      await changes.take(1, () => Promise.resolve());
      for (const collection of COLLECTIONS) await this.read(catalogue, collection);
    } catch (error) {
      void changes.close();
      throw error;
    }
    this.followed = { catalogue, changes };
    return catalogue;
  }

  /** The records with these ids, or all. One that buyers may no longer find is removed. */
  private async read(catalogue: Catalogue, collection: Collection, ids?: string[]): Promise<void> {
    const gone = new Set(ids);
    const among = ids && { _id: { $in: ids } };
    const options = { ...COMMITTED, batchSize: 5000, ...(ids && { hint: { _id: 1 } }) };
    if (collection === 'vehicles') {
      const cars = this.db.collection<CarFacts>(collection);
      for await (const car of cars
        .find({ ...among, ...FOR_SALE }, options)
        .project<CarFacts>(CAR_FACTS)) {
        catalogue.putCar(car);
        gone.delete(car._id);
      }
      for (const id of gone) catalogue.removeCar(id);
    } else {
      const dealerships = this.db.collection<DealershipSummary>(collection);
      for await (const dealership of dealerships.find({ ...among, listed: true }, options)) {
        catalogue.listed.set(dealership._id, dealership);
        gone.delete(dealership._id);
      }
      for (const id of gone) catalogue.listed.delete(id);
    }
  }
}
