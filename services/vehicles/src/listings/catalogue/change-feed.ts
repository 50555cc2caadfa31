import { isDatabaseOutage } from '@forecourt/platform';
import type { mongo } from 'mongoose';

/** Each batch keeps the event loop from other requests, so a large sync is taken in small bites. */
const BATCH = 100;

interface Change {
  ns?: { coll?: string };
  documentKey?: { _id: string };
}

/** The history cannot be followed, so whatever was built from it must be read afresh. */
export class TrailLost extends Error {}

/** Says which records of some collections have changed, from MongoDB's change stream. */
export class ChangeFeed<Collection extends string> {
  private stream?: mongo.ChangeStream<mongo.Document, Change>;
  private handledUpTo?: mongo.ResumeToken;

  constructor(
    private readonly db: mongo.Db,
    private readonly collections: readonly Collection[],
  ) {}

  /**
   * Hands over every change that was acknowledged before this call, some of them perhaps twice.
   * The first call only marks where the trail starts.
   */
  async drain(handle: (collection: Collection, ids: string[]) => Promise<void>): Promise<void> {
    const stream = (this.stream ??= this.open());
    try {
      for (let isFull = true; isFull;) {
        const changes = await nextBatch(stream);
        for (const collection of this.collections) {
          const own = changes.filter(({ ns }) => ns?.coll === collection);
          const ids = new Set(own.flatMap(({ documentKey }) => documentKey?._id ?? []));
          if (ids.size > 0) await handle(collection, [...ids]);
        }
        this.handledUpTo = stream.resumeToken;
        isFull = changes.length === BATCH;
      }
    } catch (cause) {
      void this.close();
      if (isDatabaseOutage(cause)) throw cause;
      throw new TrailLost('The change stream cannot be resumed', { cause });
    }
  }

  async close(): Promise<void> {
    const { stream } = this;
    this.stream = undefined;
    await stream?.close().catch(() => undefined);
  }

  private open() {
    const pipeline = [
      { $match: { 'ns.coll': { $in: this.collections } } },
      { $project: { ns: 1, documentKey: 1 } },
    ];
    const options = { startAfter: this.handledUpTo, batchSize: BATCH, maxAwaitTimeMS: 0 };
    return this.db.watch<mongo.Document, Change>(pipeline, options);
  }
}

async function nextBatch(stream: mongo.ChangeStream<mongo.Document, Change>): Promise<Change[]> {
  const changes: Change[] = [];
  while (changes.length < BATCH) {
    const change = await stream.tryNext();
    if (!change) break;
    if (!change.documentKey) throw new Error('A collection was dropped or renamed');
    changes.push(change);
  }
  return changes;
}
