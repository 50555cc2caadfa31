import { LIMITS } from '@forecourt/contracts';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import { LRUCache } from 'lru-cache';
import { FeedError, quote, recordTooLarge } from '../core/errors';
import { copyString } from '../core/strings';

const XML_DECLARATION = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']([\w.:-]{1,40})["']/i;
// Files declare these whatever they hold, so their bytes decide.
const LOOSELY_DECLARED = /^(utf|ucs|unicode|(us-)?ascii|ansi|iso.?8859.?1$|latin.?1$|.*1252$)/i;
const NON_ASCII_RUN = /[\x80-\xFF]+/g;

/** Decodes a file, and names the encoding that its start is in. */
export function decodeText(start: Buffer, bytes: AsyncIterable<Buffer>) {
  const declared = XML_DECLARATION.exec(start.toString('latin1'))?.[1];
  if (declared && !LOOSELY_DECLARED.test(declared)) {
    if (iconv.encodingExists(declared))
      return { encoding: declared, text: decodeAs(bytes, declared) };
    throw new FeedError(
      `The file's encoding, ${quote(declared)}, is not known. Export it as UTF-8.`,
    );
  }
  const encoding = detectEncoding(start);
  return encoding.startsWith('UTF-16')
    ? { encoding: 'UTF-16', text: decodeAs(bytes, encoding) }
    : { encoding, text: decodeByRun(bytes) };
}

/** chardet cannot tell one code page from another by a few accents, so all count as Windows-1252. */
function detectEncoding(bytes: Buffer): string {
  return analyse(bytes).find(({ name }) => /^UTF-(8|16)/.test(name))?.name ?? 'Windows-1252';
}

async function* decodeAs(
  bytes: AsyncIterable<Buffer>,
  encoding: iconv.Encoding,
): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  for await (const chunk of bytes) yield decoder.write(chunk);
  yield decoder.end() ?? '';
}

/**
 * chardet is too slow for a whole file, and a file's first accent may come anywhere. So it is shown
 * only the runs of non-ASCII bytes, and each different run once.
 */
async function* decodeByRun(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const runs = new LRUCache<string, string>({
    max: 10_000,
    maxSize: 1_000_000,
    sizeCalculation: (_, run) => run.length,
    memoMethod: decodeRun,
  });
  const decode = (whole: Buffer) =>
    whole.toString('latin1').replace(NON_ASCII_RUN, (run) => runs.memo(copyString(run)));
  let unfinished = Buffer.alloc(0);
  for await (const chunk of bytes) {
    const joined = Buffer.concat([unfinished, chunk]);
    const end = joined.findLastIndex((byte) => byte < 0x80) + 1;
    unfinished = joined.subarray(end);
    if (unfinished.length > LIMITS.feed.recordBytes) throw recordTooLarge('A line of the file');
    yield decode(joined.subarray(0, end));
  }
  yield decode(unfinished);
}

function decodeRun(run: string): string {
  // Without the spaces, the run would pass for a byte-order mark or for UTF-8 that was cut short.
  const encoding = detectEncoding(Buffer.from(` ${run} `, 'latin1'));
  return iconv.decode(Buffer.from(run, 'latin1'), encoding);
}
