import { isUtf8 } from 'node:buffer';
import { LIMITS } from '@forecourt/contracts';
import iconv from 'iconv-lite';
import { FeedError, quote, recordTooLarge } from '../errors';

const FIRST_NON_ASCII = 0x80;
const SNIFFED_BYTES = 4096;
const XML_DECLARATION = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']([\w.:-]{1,40})["']/i;
// Files declare these whatever they hold, so their bytes decide.
const LOOSELY_DECLARED = /^(utf|ucs|unicode|(us-)?ascii|ansi|iso.?8859.?1$|latin.?1$|.*1252$)/i;

/** Decodes a file by what its start shows, and names the encoding. */
export function decodeText(start: Buffer, bytes: AsyncIterable<Buffer>) {
  const sniffed = start.subarray(0, SNIFFED_BYTES);
  const utf16 = utf16Order(sniffed);
  if (utf16) return { encoding: 'UTF-16', text: decodeAs(bytes, utf16) };

  const declared = XML_DECLARATION.exec(sniffed.toString('latin1'))?.[1];
  if (declared && !LOOSELY_DECLARED.test(declared)) {
    return { encoding: declared, text: decodeAs(bytes, declared) };
  }
  const whole = start.subarray(0, endOfLastAscii(start));
  return { encoding: isUtf8(whole) ? 'UTF-8' : 'Windows-1252', text: decodeBytes(bytes) };
}

function utf16Order(start: Buffer): 'utf-16le' | 'utf-16be' | null {
  const mark = start.toString('hex', 0, 2);
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';
  // Latin text in UTF-16 has a zero in nearly every other byte.
  const hasZerosAt = (parity: number) =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (hasZerosAt(1)) return 'utf-16le';
  return hasZerosAt(0) ? 'utf-16be' : null;
}

async function* decodeAs(bytes: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
  const decoder = decoderOf(encoding);
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

function decoderOf(encoding: string) {
  try {
    return new TextDecoder(encoding);
  } catch (cause) {
    const message = `The file's encoding, ${quote(encoding)}, is not known. Export it as UTF-8.`;
    throw new FeedError(message, { cause });
  }
}

function endOfLastAscii(bytes: Buffer): number {
  return bytes.findLastIndex((byte) => byte < FIRST_NON_ASCII) + 1;
}

/**
 * Each run of non-ASCII bytes is UTF-8 if it can be, else Windows-1252. Nothing has to be decided
 * up front, so the first odd byte may come late, and a file may mix the two.
 */
async function* decodeBytes(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let openRun = Buffer.alloc(0);
  for await (const chunk of bytes) {
    const end = endOfLastAscii(chunk);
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
