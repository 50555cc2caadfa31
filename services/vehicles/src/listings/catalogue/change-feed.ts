import { isDatabaseOutage } from '@forecourt/platform';
import type { mongo } from 'mongoose';

interface Change {
  ns?: { coll?: string };
  documentKey?: { _id: string };
}

type Handler<Collection> = (collection: Collection, ids: string[]) => Promise<void>;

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
   * Hands over up to `max` changes, some perhaps for a second time. Answers false if those were all
   * that had been acknowledged before this call. The first call marks where the trail starts.
   */
  async take(max: number, handle: Handler<Collection>): Promise<boolean> {
    const stream = (this.stream ??= this.open());
    try {
      const changes = await nextBatch(stream, max);
      for (const collection of this.collections) {
        const own = changes.filter(({ ns }) => ns?.coll === collection);
        const ids = new Set(own.flatMap(({ documentKey }) => documentKey?._id ?? []));
        if (ids.size > 0) await handle(collection, [...ids]);
      }
      this.handledUpTo = stream.resumeToken;
      return changes.length === max;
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
    const options = { startAfter: this.handledUpTo, batchSize: 500, maxAwaitTimeMS: 0 };
    return this.db.watch<mongo.Document, Change>(pipeline, options);
  }
}

async function nextBatch(
  stream: mongo.ChangeStream<mongo.Document, Change>,
  max: number,
): Promise<Change[]> {
  const changes: Change[] = [];
  while (changes.length < max) {
    const change = await stream.tryNext();
    if (!change) break;
    if (!change.documentKey) throw new Error('A collection was dropped or renamed');
    changes.push(change);
  }
  return changes;
}
