import { decodeHTMLStrict } from 'entities';

// Only real tag names with real attributes are markup, so "<5k miles" and "<call us>" stay.
// No pattern looks past the next opening, which keeps each of them linear.
const ATTRIBUTES = String.raw`(?:\s+(?:[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+)|nowrap|noshade|allowfullscreen|controls))*`;
const tags = (names: string) => RegExp(String.raw`</?(?:${names})${ATTRIBUTES}\s*/?>`, 'gi');

const HIDDEN = /<!--(?:(?!<!--).)*?-->|<(script|style)\b(?:(?!<\1).)*?<\/\1>/gis;
const LINE_BREAK = tags('br');
const ESCAPED_LINE_BREAK = /&lt;br ?\/?&gt;/gi;
const BLOCK = tags(
  'p|div|ul|ol|li|dl|dt|dd|h[1-6]|hr|table|tr|section|article|blockquote|pre|center',
);
const TABLE_CELL = tags('td|th');
const INLINE = tags(
  'a|b|i|u|s|em|strong|span|font|small|big|sub|sup|strike|mark|del|ins|code|img|iframe|video|tbody|thead|tfoot|html|head|body|meta|link|o:p',
);
// Stands for a block's edge until neighboring edges are merged. Cells never contain it.
const EDGE = '\0';

/** A description without its markup and entities. */
export function toPlainText(text: string): string {
  if (!text.includes('<') && !text.includes('&')) return text;
  const stripped = text
    .replace(HIDDEN, '')
    .replace(LINE_BREAK, '\n')
    .replace(ESCAPED_LINE_BREAK, '\n')
    .replace(BLOCK, EDGE)
    .replace(TABLE_CELL, ' ')
    .replace(INLINE, '');
  const tidied = stripped === text ? text : tidyLines(stripped);
  return decodeHTMLStrict(tidied).replaceAll('\u00A0', ' ').trim();
}

function tidyLines(text: string): string {
  const blocks = text.split(EDGE).map((block) => block.trim());
  const lines = blocks.filter(Boolean).join('\n').split('\n');
  return lines
    .map((line) => line.trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n');
}
