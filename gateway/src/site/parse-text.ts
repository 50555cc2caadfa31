import type { LegalBlock } from '@forecourt/contracts';
import { Lexer, Marked, type MarkedToken } from 'marked';

const CLAUSE_NUMBER = /^(\d+(\.\d+)+|\(?(\d+|[a-z]|[ivx]+)[.)]) /i;

const off = () => undefined;

// Only headings and flat bullet lists are markup. The rest, HTML and links included, stays text.
const { defaults: OPTIONS } = new Marked({
  gfm: false,
  tokenizer: {
    ...{ blockquote: off, code: off, def: off, fences: off, hr: off, html: off, lheading: off },
    // `false` leaves it to marked's own rule.
    heading: (source) => (/^#+ /.test(source) ? false : undefined),
    list(source) {
      return this.lexer.state.top && source.startsWith('- ') ? false : undefined;
    },
  },
});

/** Splits text into blocks. A heading that opens it is its title, unless it is a numbered one. */
export function parseText(text: string): { title?: string; blocks: LegalBlock[] } {
  const tokens = new Lexer(OPTIONS).blockTokens(toMarkdown(text)) as MarkedToken[];
  const [first, ...rest] = tokens;
  return first?.type === 'heading' && !CLAUSE_NUMBER.test(first.text)
    ? { title: first.text, blocks: blocksOf(rest) }
    : { blocks: blocksOf(tokens) };
}

/** Operators paste from word processors, whose text is looser than Markdown. */
function toMarkdown(text: string): string {
  return (
    text
      .trim()
      .replace(/ *\n */g, '\n')
      // `#Fees` and `#1. Scope` are headings, but "#1 dealer" is a sentence.
      .replace(/^#{1,6}(?=\p{Lu}|\d+\.)/gmu, '$& ')
      .replace(/^[*•] /gm, '- ')
      // A long line that ends in mid-sentence was wrapped. Other breaks are meant, as in an address.
      .replace(
        /^(?!#+ )(.{54,}[^.:;!?\n])\n(?=(?!#+ |- )(.+))/gm,
        (all, line: string, next: string) => (CLAUSE_NUMBER.test(next) ? all : `${line} `),
      )
      .replace(/^- .*/gm, '$&\n')
  );
}

function blocksOf(tokens: MarkedToken[]): LegalBlock[] {
  const topDepth = Math.min(
    ...new Set(tokens.map((token) => ('depth' in token ? token.depth : 6))),
  );
  const blocks: LegalBlock[] = [];
  for (const [index, token] of tokens.entries()) {
    const last = blocks.at(-1);
    if (token.type === 'heading') {
      blocks.push({ kind: token.depth === topDepth ? 'heading' : 'subheading', text: token.text });
    } else if (token.type === 'list') {
      blocks.push({ kind: 'list', items: token.items.map(({ text }) => text.trim()) });
    } else if (token.type === 'paragraph') {
      // marked starts a new paragraph at markup that is turned off, such as `1.` or `>`.
      if (last?.kind === 'paragraph' && tokens[index - 1]?.type === 'paragraph')
        last.text += `\n${token.text}`;
      else blocks.push({ kind: 'paragraph', text: token.text });
    }
  }
  return blocks;
}
