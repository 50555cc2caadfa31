import { MEGABYTE } from '@forecourt/contracts';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import { UnfitFile } from './operator-file';

const LINE_BREAK = /\r\n|[\r\v\f\u2028\u2029]/g;
const MARKUP = /^\s*(\{\\rtf|<(!doctype|html|\?xml))/i;

/** Plain text as editors save it, with `\n` between its lines. */
export function decodeText(bytes: Buffer): string {
  const text = iconv.decode(bytes, detectEncoding(bytes)).replace(LINE_BREAK, '\n');
  if (/[^\P{Cc}\n\t]/u.test(text) || MARKUP.test(text)) {
    throw new UnfitFile('is neither a PDF nor plain text. Save it as one of those.');
  }
  return text;
}

/** Any code page counts as Windows-1252, whose characters are the only ones that can be printed. */
function detectEncoding(bytes: Buffer): string {
  // chardet is slow, and a longer text is over the limit anyway.
  const matches = analyse(bytes.subarray(0, MEGABYTE));
  return matches.find(({ name }) => /^UTF-(8|16)/.test(name))?.name ?? 'windows-1252';
}
