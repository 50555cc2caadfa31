import { NOTE_FIELDS } from '@forecourt/contracts';
import { meaningAt } from '../columns/recognize-path';
import { localName, parseXml } from '../text/parse-xml';
import type { DocumentTree } from './document-tree';

const TECHNICAL_ATTRIBUTE = /^(xmlns\b|xml:|xsi:)/;
const HTML_TAG = /^(a|b|i|u|p|br|hr|em|strong|span|font|div|ul|ol|li|h[1-6])$/i;
const PROSE = new Set<unknown>([...NOTE_FIELDS, 'comments']);

async function* measured(chunks: AsyncIterable<string>, tree: DocumentTree) {
  let length = 0;
  for await (const chunk of chunks) {
    tree.reach(length);
    length += chunk.length;
    yield chunk;
  }
}

/** Builds the tree from XML, and pauses after each chunk. */
export function buildFromXml(chunks: AsyncIterable<string>, tree: DocumentTree) {
  // Unescaped markup in a description is part of its text.
  let openMarkup = 0;
  const isMarkup = (name: string) =>
    openMarkup > 0 || (HTML_TAG.test(name) && PROSE.has(meaningAt(localName(tree.openName))));

  return parseXml(measured(chunks, tree), {
    open(name, attributes) {
      if (isMarkup(name)) {
        openMarkup++;
        if (HTML_TAG.test(name)) tree.text(`<${name}>`);
        return;
      }
      tree.open(name);
      for (const key in attributes) {
        if (!TECHNICAL_ATTRIBUTE.test(key)) tree.leaf(key, attributes[key] ?? '');
      }
    },
    text: (text) => tree.text(text),
    close(name) {
      if (openMarkup === 0) {
        tree.close();
        return;
      }
      openMarkup--;
      if (HTML_TAG.test(name) && name.toLowerCase() !== 'br') tree.text(`</${name}>`);
    },
  });
}
