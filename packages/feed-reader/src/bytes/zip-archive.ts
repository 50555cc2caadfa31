import { formatNumber } from '@forecourt/contracts';
import { crc32 } from 'node:zlib';
import { fromFdPromise, getFileNameLowLevel, type Entry, type ZipFile } from 'yauzl';
import { FeedError, damaged, quote } from '../core/errors';
import type { SizeLimit } from '../core/limits';
import type { OpenResources } from './open-resources';
import { inflate } from './inflate';
import { CHUNK_BYTES, rechunk } from './rechunk';
import type { TempFile } from './temp-file';

const MAX_ENTRIES = 20_000;
const METHODS = { stored: 0, deflated: 8 };

/** A zip lists its files at its end, so it is written to disk before it is read. */
export class ZipArchive {
  private readonly counted = new Set<Entry>();

  private constructor(
    private readonly file: TempFile,
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
    private readonly resources: OpenResources,
    private readonly unpacked: SizeLimit,
  ) {}

  static async open(bytes: AsyncIterable<Buffer>, resources: OpenResources, unpacked: SizeLimit) {
    const file = await resources.tempFile();
    for await (const chunk of bytes) await file.append(chunk);
    const options = { autoClose: false, decodeStrings: false };
    const zip = await fromFdPromise(file.descriptor, options).catch(refuseDamaged);
    if (zip.entryCount > MAX_ENTRIES) {
      throw new FeedError(
        `The zip holds more than ${formatNumber(MAX_ENTRIES)} files. Send the inventory file alone.`,
      );
    }
    const entries = await listFiles(zip).catch(refuseDamaged);
    return new ZipArchive(file, zip, entries, resources, unpacked);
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
    return this.resources.stream(rechunk(this.verified(entry)));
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
    for (let start = fileDataStart; start < end; start += CHUNK_BYTES) {
      yield await this.file.read(start, Math.min(CHUNK_BYTES, end - start));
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
