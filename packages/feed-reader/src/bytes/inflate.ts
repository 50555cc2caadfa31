import { createGunzip, createInflateRaw } from 'node:zlib';
import { damaged } from '../core/errors';
import { CHUNK_BYTES } from './rechunk';

/**
 * Takes a chunk only when the last one's output is used up. A pipeline would read ahead, and a
 * source with a read pending cannot be closed until it answers.
 */
export async function* inflate(
  bytes: AsyncIterable<Buffer>,
  format: 'gzip' | 'zip',
): AsyncGenerator<Buffer, void> {
  const stream = (format === 'gzip' ? createGunzip : createInflateRaw)({ chunkSize: CHUNK_BYTES });
  let wake: (() => void) | undefined;
  for (const event of ['readable', 'end', 'error']) stream.on(event, () => wake?.());

  async function* outputUntil(isDone: () => boolean): AsyncGenerator<Buffer, void> {
    for (;;) {
      if (stream.errored) throw damaged(`${format} file`, stream.errored);
      const output = stream.read() as Buffer | null;
      if (output) yield output;
      else if (isDone() || stream.readableEnded) return;
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  }

  try {
    for await (const chunk of bytes) {
      // What follows the end is padding.
      if (stream.readableEnded) continue;
      let isTaken = false;
      stream.write(chunk, () => {
        isTaken = true;
        wake?.();
      });
      yield* outputUntil(() => isTaken);
    }
    stream.end();
    yield* outputUntil(() => false);
  } finally {
    stream.destroy();
  }
}
