import { setImmediate } from 'node:timers/promises';
import type { SizeLimit } from '../core/limits';

export const CHUNK_BYTES = 64 * 1024;

/**
 * Cuts or joins chunks to one size. That bounds what each later stage holds, makes the
 * result independent of how the bytes arrived, and lets other work run between chunks.
 */
export async function* rechunk(
  bytes: AsyncIterable<Uint8Array>,
  limit?: SizeLimit,
): AsyncGenerator<Buffer, void> {
  let piece = Buffer.allocUnsafe(CHUNK_BYTES);
  let filled = 0;
  for await (const chunk of bytes) {
    limit?.add(chunk.length);
    for (let start = 0; start < chunk.length;) {
      const part = chunk.subarray(start, start + CHUNK_BYTES - filled);
      piece.set(part, filled);
      start += part.length;
      filled += part.length;
      if (filled < CHUNK_BYTES) continue;
      yield piece;
      await setImmediate();
      [piece, filled] = [Buffer.allocUnsafe(CHUNK_BYTES), 0];
    }
  }
  if (filled > 0) yield piece.subarray(0, filled);
}
