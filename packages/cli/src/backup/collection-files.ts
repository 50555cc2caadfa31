import { BSON, type ClientSession, type Collection, type Document } from 'mongodb';
import { Readable, pipeline } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import type { BackupWriter } from './backup-writer';
import { CHUNK_BYTES } from './files';
import type { Progress } from './progress';

const LENGTH_BYTES = 4;

/** Keeps every value's BSON type, such as a double that holds a whole number. */
const EXACT_TYPES = { promoteValues: false, bsonRegExp: true };

/** A failure of either stream reaches whoever reads the last one. */
const reportedToReader = () => undefined;

/** Writes the documents as the server sent them, one after another, under gzip. */
export async function saveCollection(
  collection: Collection,
  session: ClientSession,
  writer: BackupWriter,
  path: string,
  progress: Progress,
): Promise<{ documents: number; sha256: string }> {
  let documents = 0;
  async function* chunks() {
    let [held, bytes] = [[] as Buffer[], 0];
    const cursor = collection.find({}, { session, raw: true }) as AsyncIterable<unknown>;
    for await (const document of cursor as AsyncIterable<Buffer>) {
      documents++;
      progress.add();
      held.push(document);
      bytes += document.length;
      if (bytes < CHUNK_BYTES) continue;
      yield Buffer.concat(held);
      [held, bytes] = [[], 0];
    }
    yield Buffer.concat(held);
  }
  // The quickest level, as the snapshot lasts only so long.
  const gzip = createGzip({ level: 1, chunkSize: CHUNK_BYTES / 4 });
  const source = Readable.from(chunks(), { objectMode: false });
  const sha256 = await writer.write(path, pipeline(source, gzip, reportedToReader));
  return { documents, sha256 };
}

/** Returns a file's documents, about a megabyte at a time. */
export async function* readCollection(file: AsyncIterable<Buffer>): AsyncGenerator<Document[]> {
  const chunks = pipeline(
    Readable.from(file, { objectMode: false }),
    createGunzip({ chunkSize: CHUNK_BYTES }),
    reportedToReader,
  );
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks as AsyncIterable<Buffer>) {
    rest = Buffer.concat([rest, chunk]);
    const documents: Document[] = [];
    while (rest.length >= LENGTH_BYTES && rest.length >= rest.readInt32LE()) {
      const length = rest.readInt32LE();
      documents.push(BSON.deserialize(rest.subarray(0, length), EXACT_TYPES));
      rest = rest.subarray(length);
    }
    if (documents.length > 0) yield documents;
  }
}
