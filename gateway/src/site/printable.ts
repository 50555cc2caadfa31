import iconv from 'iconv-lite';
import { UnfitFile } from './operator-file';

// The fonts built into every PDF reader have the characters of Windows-1252 and no others.
const EVERY_BYTE = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const PRINTABLE = iconv.decode(EVERY_BYTE, 'windows-1252').replace('\ufffd', '');

/** What word processors put in unseen, each with a plain form that reads the same. */
function plainTypography(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/[\t\p{Zs}]+/gu, ' ')
    .replace(/[\u2010-\u2012\u2212]/g, '-')
    .replace(/[\u25aa\u25cf\u25e6\uf0b7]/g, '•')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'));
}

/** Refuses what the PDF cannot show, because a legal text may not lose or change a letter. */
export function printable(text: string): string {
  const plain = plainTypography(text);
  for (const [index, line] of plain.split('\n').entries()) {
    const stranger = Array.from(line).find((character) => !PRINTABLE.includes(character));
    if (stranger === undefined) continue;
    const code = stranger.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0') ?? '';
    throw new UnfitFile(
      `has "${stranger}" (U+${code}) on line ${index + 1}. A PDF made from text can show only ` +
        'Western European characters. Replace it, or supply the document as a PDF.',
    );
  }
  return plain;
}
