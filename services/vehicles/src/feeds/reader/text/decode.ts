import { isUtf8 } from 'node:buffer';
import { LIMITS } from '@forecourt/contracts';
import iconv from 'iconv-lite';
import { recordTooLarge } from '../errors';

type Encoding = 'utf-16le' | 'utf-16be' | 'utf-8 or windows-1252';

const FIRST_NON_ASCII = 0x80;

export function detectEncoding(firstBytes: Buffer): Encoding {
  const mark = firstBytes.toString('hex', 0, 2);
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';
  // Latin text in UTF-16 has a zero in nearly every other byte.
  const hasZerosAt = (parity: number) =>
    firstBytes.filter((byte, index) => byte === 0 && index % 2 === parity).length >
    firstBytes.length / 4;
  if (hasZerosAt(1)) return 'utf-16le';
  return hasZerosAt(0) ? 'utf-16be' : 'utf-8 or windows-1252';
}

export function decodeText(bytes: AsyncIterable<Buffer>, encoding: Encoding) {
  return encoding === 'utf-8 or windows-1252' ? decodeBytes(bytes) : decodeUtf16(bytes, encoding);
}

async function* decodeUtf16(bytes: AsyncIterable<Buffer>, encoding: string) {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/**
 * Each run of non-ASCII bytes is UTF-8 if it can be, else Windows-1252. Nothing has to be decided
 * up front, so the first odd byte may come late, and a file may mix the two.
 */
async function* decodeBytes(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let openRun = Buffer.alloc(0);
  for await (const chunk of bytes) {
    const end = chunk.findLastIndex((byte) => byte < FIRST_NON_ASCII) + 1;
    if (end > 0) {
      yield decodeRuns(Buffer.concat([openRun, chunk.subarray(0, end)]));
      openRun = Buffer.alloc(0);
    }
    openRun = Buffer.concat([openRun, chunk.subarray(end)]);
    if (openRun.length > LIMITS.feed.recordBytes) throw recordTooLarge('A line of the file');
  }
  yield decodeRuns(openRun);
}

function decodeRuns(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString('utf8');
  return bytes.toString('latin1').replace(/[\x80-\xFF]+/g, (latin1) => {
    const run = Buffer.from(latin1, 'latin1');
    return isUtf8(run) ? run.toString('utf8') : iconv.decode(run, 'windows-1252');
  });
}
