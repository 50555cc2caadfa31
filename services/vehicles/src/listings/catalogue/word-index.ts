import { LRUCache } from 'lru-cache';

const REMEMBERED_BYTES = 32 * 2 ** 20;
const BEGINNING = 3;
const MARKS_PER_ROW = 4;

/** A Bloom filter of how the terms begin. Each term stands after a space. */
function marksOf(text: string): Int32Array {
  const marks = new Int32Array(MARKS_PER_ROW);
  for (const term of text.split(' ').slice(1)) {
    if (term.length < BEGINNING) continue;
    let hash = 0;
    for (let at = 0; at < BEGINNING; at++) hash = Math.imul(hash ^ term.charCodeAt(at), 0x9e3779b1);
    marks.forEach((bits, part) => (marks[part] = bits | (1 << (hash >>> (27 - 5 * part)))));
  }
  return marks;
}

/**
 * Says which rows' texts hold a word. Reading every text is slow, so the rows of a common word are
 * remembered, and the marks rule out nearly all texts for a rare one.
 */
export class WordIndex {
  private readonly texts: string[] = [];
  private readonly marks: number[] = [];
  private readonly writtenIn: number[] = [];
  private edition = 0;
  private readonly remembered = new LRUCache<string, { edition: number; hits: Uint8Array }>({
    max: 1000,
    maxSize: REMEMBERED_BYTES,
    sizeCalculation: ({ hits }) => hits.length + 1,
  });

  set(row: number, text: string): void {
    this.texts[row] = text;
    this.writtenIn[row] = ++this.edition;
    marksOf(text).forEach((bits, part) => (this.marks[row * MARKS_PER_ROW + part] = bits));
  }

  holds(row: number, needle: string): boolean {
    return this.texts[row]?.includes(needle) ?? false;
  }

  /** One byte for each row, which is 1 if its text holds the needle. */
  rowsWith(needle: string): Uint8Array {
    const earlier = this.remembered.get(needle);
    if (earlier?.edition === this.edition) return earlier.hits;

    const hits = new Uint8Array(this.texts.length);
    if (earlier) hits.set(earlier.hits);
    const [knownUpTo, wanted] = [earlier?.edition ?? 0, marksOf(needle)];
    for (let row = 0; row < hits.length; row++) {
      if ((this.writtenIn[row] ?? 0) <= knownUpTo) continue;
      hits[row] = this.hasMarks(row, wanted) && this.holds(row, needle) ? 1 : 0;
    }
    this.remembered.set(needle, { edition: this.edition, hits });
    return hits;
  }

  private hasMarks(row: number, wanted: Int32Array): boolean {
    for (let part = 0; part < MARKS_PER_ROW; part++) {
      const bits = wanted[part] ?? 0;
      if (((this.marks[row * MARKS_PER_ROW + part] ?? 0) & bits) !== bits) return false;
    }
    return true;
  }
}
