import { fileTypeFromBuffer } from 'file-type';
import { FeedError } from '../core/errors';

// Too few to look inside an archive, so a workbook is a zip like any other.
const CONTAINER_BYTES = 16;
const EXPORT = 'Export the inventory as CSV, XLSX, XML or JSON.';

/** Only these are refused, since text can pass for other types: "BMW,…" starts like a bitmap. */
const UNREADABLE: [extensions: string[], description: string][] = [
  [
    ['cfb'],
    'an old Excel workbook (XLS), or a document with a password. Save it as XLSX or CSV, without a password.',
  ],
  [['pdf'], `a PDF document. ${EXPORT}`],
  [['png', 'apng', 'jpg', 'gif', 'webp'], `an image. ${EXPORT}`],
  [['rtf'], `a text document (RTF). ${EXPORT}`],
  [
    ['rar', '7z', 'tar', 'bz2', 'xz', 'zst'],
    'an archive of a kind that cannot be opened (RAR, 7z, tar, bzip2, xz or Zstandard). Send the inventory as it is, or as a zip or gzip.',
  ],
];

export async function containerOf(start: Buffer): Promise<'zip' | 'gz' | null> {
  const { ext } = (await fileTypeFromBuffer(start.subarray(0, CONTAINER_BYTES))) ?? {};
  return ext === 'zip' || ext === 'gz' ? ext : null;
}

export async function refuseUnreadable(start: Buffer): Promise<void> {
  const { ext = '' } = (await fileTypeFromBuffer(start)) ?? {};
  const description = UNREADABLE.find(([extensions]) => extensions.includes(ext))?.[1];
  if (description) throw new FeedError(`This file is ${description}`);
}
