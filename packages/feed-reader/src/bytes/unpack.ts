import { FeedError, quote } from '../errors';
import { SizeLimit } from '../limits';
import { peek } from '../peek';
import { chooseFile } from './choose-file';
import type { Holdings } from './holdings';
import { inflate } from './inflate';
import { inPieces } from './pieces';
import { containerOf, refuseUnreadable } from './signatures';
import { ZipArchive } from './zip-archive';

/** The part that makes a zip an XLSX workbook. */
export const WORKBOOK = 'xl/workbook.xml';

const MOST_WRAPPERS = 3;

/** `wrappers` are in words, from the inside out. */
type Unpacked = { wrappers: string[] } & (
  { bytes: AsyncIterable<Buffer> } | { workbook: ZipArchive }
);

/** Takes off any zip and gzip. All that they unpack to counts towards one limit. */
export async function unpack(
  source: AsyncIterable<Uint8Array>,
  holdings: Holdings,
): Promise<Unpacked> {
  const unpacked = new SizeLimit();
  const wrappers: string[] = [];
  let pieces = holdings.stream(inPieces(source, new SizeLimit()));
  while (wrappers.length <= MOST_WRAPPERS) {
    const { head, all: bytes } = await peek(pieces, 1, () => 1);
    const start = Buffer.concat(head);
    const container = await containerOf(start);
    if (container === null) {
      await refuseUnreadable(start);
      return { bytes, wrappers };
    }
    if (container === 'gz') {
      pieces = holdings.stream(inPieces(inflate(bytes, 'gzip'), unpacked));
      wrappers.unshift('gzipped');
      continue;
    }
    const zip = await ZipArchive.open(bytes, holdings, unpacked);
    if (zip.names.includes(WORKBOOK)) return { workbook: zip, wrappers };
    const name = await chooseFile(zip);
    pieces = zip.read(name);
    wrappers.unshift(`${quote(name)} in a zip`);
  }
  throw new FeedError('The file is an archive within archives. Compress it only once.');
}
