import { FeedError, quote } from '../core/errors';
import { SizeLimit } from '../core/limits';
import { peek } from '../core/peek';
import { chooseFile } from './choose-file';
import type { OpenResources } from './open-resources';
import { inflate } from './inflate';
import { rechunk } from './rechunk';
import { containerOf, refuseUnreadable } from './file-kind';
import { ZipArchive } from './zip-archive';

/** The part that makes a zip an XLSX workbook. */
export const WORKBOOK = 'xl/workbook.xml';

const MAX_WRAPPERS = 3;

/** `wrappers` describe the archives around the file for the dealer, innermost first. */
type Unpacked = { wrappers: string[] } & (
  { bytes: AsyncIterable<Buffer> } | { workbook: ZipArchive }
);

/** Takes off any zip and gzip. All that they unpack to counts towards one limit. */
export async function unpack(
  source: AsyncIterable<Uint8Array>,
  resources: OpenResources,
): Promise<Unpacked> {
  const unpacked = new SizeLimit();
  const wrappers: string[] = [];
  let chunks = resources.stream(rechunk(source, new SizeLimit()));
  while (wrappers.length <= MAX_WRAPPERS) {
    const { head, all: bytes } = await peek(chunks, 1, () => 1);
    const start = Buffer.concat(head);
    const container = await containerOf(start);
    if (container === null) {
      await refuseUnreadable(start);
      return { bytes, wrappers };
    }
    if (container === 'gz') {
      chunks = resources.stream(rechunk(inflate(bytes, 'gzip'), unpacked));
      wrappers.unshift('gzipped');
      continue;
    }
    const zip = await ZipArchive.open(bytes, resources, unpacked);
    if (zip.names.includes(WORKBOOK)) return { workbook: zip, wrappers };
    const name = await chooseFile(zip);
    chunks = zip.read(name);
    wrappers.unshift(`${quote(name)} in a zip`);
  }
  throw new FeedError('The file is an archive within archives. Compress it only once.');
}
