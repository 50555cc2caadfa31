import { DEADLINE_MS, unavailable, waitAtMost } from '@forecourt/platform';
import { mongo } from 'mongoose';

/** InvalidResumeToken, ChangeStreamFatalError and ChangeStreamHistoryLost. */
const NOT_RESUMABLE_CODES = new Set<unknown>([260, 280, 286]);

interface Change {
  ns?: { coll?: string };
  documentKey?: { _id: string };
  clusterTime: mongo.Timestamp;
}

type Stream = mongo.ChangeStream<mongo.Document, Change>;
type Handler<Collection> = (collection: Collection, ids: string[]) => Promise<void>;

/** The history cannot be followed, so whatever was built from it must be read afresh. */
export class ChangeStreamLost extends Error {}

/** Without this, a read from a frozen primary would block every later search. */
export const withTimeout = <Result>(work: Promise<Result>) =>
  waitAtMost(DEADLINE_MS, work, () => {
    throw new Error('MongoDB did not answer in time');
  });

/** Says which records of some collections have changed, from MongoDB's change stream. */
export class ChangeStreamReader<Collection extends string> {
  private stream?: Stream;
  private handledUpTo?: mongo.ResumeToken;

  constructor(
    private readonly db: mongo.Db,
    private readonly collections: readonly Collection[],
  ) {}

  /**
   * Handles up to `max` changes, some perhaps for a second time. If more may be waiting, returns
   * the time of the last. The first call opens the stream.
   */
  async take(max: number, handle: Handler<Collection>): Promise<mongo.Timestamp | undefined> {
    const stream = (this.stream ??= this.open());
    try {
      const changes = await withTimeout(nextBatch(stream, max));
      for (const collection of this.collections) {
        const own = changes.filter(({ ns }) => ns?.coll === collection);
        const ids = new Set(own.flatMap(({ documentKey }) => documentKey?._id ?? []));
        if (ids.size > 0) await handle(collection, [...ids]);
      }
      if (this.stream !== stream) throw new Error('The stream was closed meanwhile');
      this.handledUpTo = stream.resumeToken;
      return changes[max - 1]?.clusterTime;
    } catch (cause) {
      this.close();
      if (cause instanceof ChangeStreamLost) throw cause;
      if (cause instanceof mongo.MongoServerError && NOT_RESUMABLE_CODES.has(cause.code)) {
        throw new ChangeStreamLost('The change stream cannot be resumed', { cause });
      }
      throw Object.assign(unavailable(), { cause });
    }
  }

  /** The next `take` goes on from the last change that was handled. */
  close(): void {
    this.stream?.close().catch(() => undefined);
    this.stream = undefined;
  }

  private open(): Stream {
    const pipeline = [
      { $match: { 'ns.coll': { $in: this.collections } } },
      { $project: { ns: 1, documentKey: 1, clusterTime: 1 } },
    ];
    const options = { startAfter: this.handledUpTo, batchSize: 500, maxAwaitTimeMS: 0 };
    return this.db.watch<mongo.Document, Change>(pipeline, options);
  }
}

async function nextBatch(stream: Stream, max: number): Promise<Change[]> {
  const changes: Change[] = [];
  while (changes.length < max) {
    const change = await stream.tryNext();
    if (!change) break;
    if (!change.documentKey) throw new ChangeStreamLost('A collection was dropped or renamed');
    changes.push(change);
  }
  return changes;
}
