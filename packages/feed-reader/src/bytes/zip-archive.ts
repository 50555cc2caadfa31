import { formatNumber } from '@forecourt/contracts';
import { crc32 } from 'node:zlib';
import { fromFdPromise, getFileNameLowLevel, type Entry, type ZipFile } from 'yauzl';
import { FeedError, damaged, quote } from '../errors';
import type { SizeLimit } from '../limits';
import type { Holdings } from './holdings';
import { inflate } from './inflate';
import { PIECE_BYTES, inPieces } from './pieces';
import type { TempFile } from './temp-file';

const MOST_ENTRIES = 20_000;
const METHODS = { stored: 0, deflated: 8 };

/** A zip lists its files at its end, so it is written to disk before it is read. */
export class ZipArchive {
  private readonly counted = new Set<Entry>();

  private constructor(
    private readonly file: TempFile,
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
    private readonly holdings: Holdings,
    private readonly unpacked: SizeLimit,
  ) {}

  static async open(bytes: AsyncIterable<Buffer>, holdings: Holdings, unpacked: SizeLimit) {
    const file = await holdings.tempFile();
    for await (const piece of bytes) await file.append(piece);
    const options = { autoClose: false, decodeStrings: false };
    const zip = await fromFdPromise(file.descriptor, options).catch(refuseDamaged);
    if (zip.entryCount > MOST_ENTRIES) {
      throw new FeedError(
        `The zip holds more than ${formatNumber(MOST_ENTRIES)} files. Send the inventory file alone.`,
      );
    }
    const entries = await listFiles(zip).catch(refuseDamaged);
    return new ZipArchive(file, zip, entries, holdings, unpacked);
  }

  get names(): string[] {
    return [...this.entries.keys()];
  }

  /** The size that the file declares counts at once, so one that unpacks huge is never started. */
  read(name: string): AsyncGenerator<Buffer, void> {
    const entry = this.entries.get(name);
    if (!entry) throw damaged('zip file');
    if (entry.isEncrypted()) {
      throw new FeedError(`${quote(name)} in the zip has a password. Zip it without one.`);
    }
    if (!Object.values(METHODS).includes(entry.compressionMethod)) {
      throw new FeedError(
        `${quote(name)} in the zip is compressed in an unusual way. Zip it with the standard method, Deflate.`,
      );
    }
    if (!this.counted.has(entry)) this.unpacked.add(entry.uncompressedSize);
    this.counted.add(entry);
    return this.holdings.stream(inPieces(this.verified(entry)));
  }

  private async *verified(entry: Entry): AsyncGenerator<Buffer, void> {
    const stored = this.stored(entry);
    const chunks = entry.compressionMethod === METHODS.stored ? stored : inflate(stored, 'zip');
    let [size, checksum] = [0, 0];
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > entry.uncompressedSize) throw damaged('zip file');
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (size < entry.uncompressedSize || checksum !== entry.crc32) throw damaged('zip file');
  }

  private async *stored(entry: Entry): AsyncGenerator<Buffer, void> {
    const { fileDataStart } = await this.zip
      .readLocalFileHeaderPromise(entry, { minimal: true })
      .catch(refuseDamaged);
    const end = fileDataStart + entry.compressedSize;
    for (let start = fileDataStart; start < end; start += PIECE_BYTES) {
      yield await this.file.read(start, Math.min(PIECE_BYTES, end - start));
    }
  }
}

async function listFiles(zip: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    const { generalPurposeBitFlag, fileNameRaw, extraFields } = entry;
    const name = getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
    if (!name.endsWith('/')) entries.set(name, entry);
  }
  return entries;
}

function refuseDamaged(cause: unknown): never {
  throw damaged('zip file', cause);
}
