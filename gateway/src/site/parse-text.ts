import type { LegalBlock } from '@forecourt/contracts';

// The space is optional before a capital or a section number, so "#1 dealer" stays a sentence.
const HEADING = /^(#{1,6})(?: |(?=\p{Lu}|\d+\.))(.+?)(?: #+)?$/u;
const BULLET = /^[-*•] (.+)/;
const CLAUSE_NUMBER = /^(\d+(\.\d+)+|\(?(\d+|[a-z]|[ivx]+)[.)]) /i;
const WRAPPED_LINE_LENGTH = 55;

/** Splits text into blocks. A heading that opens it is its title, unless it is a numbered one. */
export function parseText(text: string): { title?: string; blocks: LegalBlock[] } {
  const lines = text
    .trim()
    .split('\n')
    .map((line) => line.trim());
  const opening = HEADING.exec(lines[0] ?? '')?.[2];
  return opening && !CLAUSE_NUMBER.test(opening)
    ? { title: opening, blocks: blocksOf(lines.slice(1)) }
    : { blocks: blocksOf(lines) };
}

function blocksOf(lines: string[]): LegalBlock[] {
  const depths = new Set(lines.map((line) => HEADING.exec(line)?.[1]?.length ?? Infinity));
  const topDepth = Math.min(...depths);
  const blocks: LegalBlock[] = [];

  for (const [index, line] of lines.entries()) {
    if (line === '') continue;
    const [, marks, heading] = HEADING.exec(line) ?? [];
    const item = BULLET.exec(line)?.[1];
    const above = lines[index - 1] ?? '';
    const last = blocks.at(-1);

    if (marks && heading) {
      blocks.push({ kind: marks.length === topDepth ? 'heading' : 'subheading', text: heading });
    } else if (item) {
      if (last?.kind === 'list') last.items.push(item);
      else blocks.push({ kind: 'list', items: [item] });
    } else if (last?.kind === 'list' && isWrapped(above, line)) {
      last.items.push(`${last.items.pop() ?? ''} ${line}`);
    } else if (last?.kind === 'paragraph' && above !== '') {
      last.text += (isWrapped(above, line) ? ' ' : '\n') + line;
    } else {
      blocks.push({ kind: 'paragraph', text: line });
    }
  }
  return blocks;
}

/** Tells an editor's break in mid-sentence from one that is meant, as in an address. */
function isWrapped(above: string, line: string): boolean {
  return (
    above.length >= WRAPPED_LINE_LENGTH && !/[.:;!?]$/.test(above) && !CLAUSE_NUMBER.test(line)
  );
}
