import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';

const FILES_AT_ONCE = 16;

export const CHUNK_BYTES = 2 ** 20;

export type Chunks = Iterable<Buffer | string> | AsyncIterable<Buffer | string>;

export async function makePrivateFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true, mode: 0o700 });
}

/** Writes a new file through to the disk, for its owner alone. Returns its SHA-256. */
export async function writePrivately(path: string, content: Chunks): Promise<string> {
  const hash = createHash('sha256');
  async function* hashed() {
    for await (const chunk of content) {
      hash.update(chunk);
      yield chunk;
    }
  }
  await makePrivateFolder(dirname(path));
  await pipeline(hashed, createWriteStream(path, { flags: 'wx', mode: 0o600, flush: true }));
  return hash.digest('hex');
}

export async function sha256Of(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

export async function* linesOf(path: string): AsyncGenerator<string> {
  const file = await open(path);
  try {
    yield* file.readLines();
  } finally {
    await file.close();
  }
}

/** Small files mostly wait for the disk, so several are worked on at once. */
export async function* mapInBatches<Item, Result>(
  items: AsyncIterable<Item>,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  async function finish(batch: Item[]) {
    const working = batch.map(work);
    // Nothing is still writing by the time a failure is cleaned up.
    await Promise.allSettled(working);
    return Promise.all(working);
  }
  const batch: Item[] = [];
  for await (const item of items) {
    if (batch.push(item) === FILES_AT_ONCE) yield* await finish(batch.splice(0));
  }
  yield* await finish(batch);
}
