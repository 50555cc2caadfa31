import { FeedError } from '../errors';

const EXPORT = 'Export the inventory as CSV, XLSX, XML or JSON.';
const SIGNATURE_BYTES = 512;

/** Matched against the first bytes, in hexadecimal. */
const UNREADABLE: [RegExp, string][] = [
  [
    /^d0cf11e0/,
    'an old Excel workbook (XLS), or a document with a password. Save it as XLSX or CSV, without a password.',
  ],
  [/^255044462d/, `a PDF document. ${EXPORT}`],
  [/^(89504e47|ffd8ff|47494638|52494646.{8}57454250)/, `an image. ${EXPORT}`],
  [/^7b5c727466/, `a text document (RTF). ${EXPORT}`],
  [
    /^(526172211a07|377abcaf271c|425a683.3141|fd377a585a|28b52ffd|.{514}7573746172(00|2020))/,
    'an archive of a kind that cannot be opened (RAR, 7z, tar, bzip2, xz or Zstandard). Send the inventory as it is, or as a zip or gzip.',
  ],
];

export function containerOf(start: Buffer): 'zip' | 'gzip' | null {
  const signature = start.toString('hex', 0, 4);
  if (signature.startsWith('1f8b')) return 'gzip';
  return ['504b0304', '504b0506'].includes(signature) ? 'zip' : null;
}

export function refuseUnreadable(start: Buffer): void {
  const signature = start.toString('hex', 0, SIGNATURE_BYTES);
  const what = UNREADABLE.find(([pattern]) => pattern.test(signature))?.[1];
  if (what) throw new FeedError(`This file is ${what}`);
}
