import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import { UnfitFile } from './operator-file';

const UTF_16_MARKS = ['fffe', 'feff'];
const LINE_BREAK = /\r\n|[\r\v\f\u2028\u2029]/g;
const MARKUP = /^\s*(\{\\rtf|<(!doctype|html|\?xml))/i;

/** Plain text as editors save it, with `\n` between its lines. */
export function decodeText(bytes: Buffer): string {
  const text = decode(bytes).replace(LINE_BREAK, '\n');
  if (/[^\P{Cc}\n\t]/u.test(text) || MARKUP.test(text)) {
    throw new UnfitFile('is neither a PDF nor plain text. Save it as one of those.');
  }
  return text;
}

function decode(bytes: Buffer): string {
  // Latin text in UTF-16 is full of zeros, and no other text has any.
  const isUtf16 =
    UTF_16_MARKS.includes(bytes.toString('hex', 0, 2)) ||
    bytes.filter((byte) => byte === 0).length > bytes.length / 4;
  if (isUtf16) return iconv.decode(bytes, 'utf-16');

  // Line by line, since a file that two editors have saved may mix the two.
  return bytes.toString('latin1').replace(/[^\r\n]+/g, (latin1) => {
    const line = Buffer.from(latin1, 'latin1');
    return iconv.decode(line, isUtf8(line) ? 'utf-8' : 'windows-1252');
  });
}
