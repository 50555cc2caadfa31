import { LIMITS, MEGABYTE } from '@forecourt/contracts';
import type { ZipArchive } from '../bytes/zip-archive';
import { recordTooLarge } from '../core/errors';
import { cleanText } from '../text/clean-text';
import { copyString } from '../core/strings';
import { readPart, workbookTooLarge } from './parts';

// Cells refer to these strings in any order, so all of them are held in memory.
const MAX_HELD = 128 * MEGABYTE;
const OVERHEAD_PER_STRING = 48;
const ESCAPED_CHARACTER = /_x([\da-f]{4})_/gi;

/** Gathers a string from its runs, without the phonetic guides between them. */
export class StringRuns {
  private value = '';
  private isInText = false;
  private isInGuide = false;

  open(name: string): void {
    if (name === 'rPh') this.isInGuide = true;
    this.isInText = name === 't' && !this.isInGuide;
  }

  text(text: string): void {
    if (!this.isInText) return;
    this.value += text;
    if (this.value.length > LIMITS.feed.recordBytes) throw recordTooLarge('A cell of the workbook');
  }

  close(name: string): void {
    if (name === 'rPh') this.isInGuide = false;
    this.isInText = false;
  }

  take(): string {
    const { value } = this;
    this.value = '';
    return cellText(value);
  }
}

export function cellText(stored: string): string {
  const unescape = (_: string, code: string) => String.fromCharCode(parseInt(code, 16));
  return cleanText(stored.includes('_x') ? stored.replace(ESCAPED_CHARACTER, unescape) : stored);
}

export async function readSharedStrings(zip: ZipArchive, part: string | undefined) {
  const strings: string[] = [];
  const runs = new StringRuns();
  let held = 0;
  await readPart(zip, part, {
    open: (name) => runs.open(name),
    text: (text) => runs.text(text),
    close(name) {
      runs.close(name);
      if (name !== 'si') return;
      const text = copyString(runs.take());
      held += text.length + OVERHEAD_PER_STRING;
      if (held > MAX_HELD) throw workbookTooLarge();
      strings.push(text);
    },
  });
  return strings;
}
