import { SaxesParser } from 'saxes';

/**
 * Each element under its path below `prospect`, in the document's order. A part of a name is at
 * `name:first` or `name:last`. Throws unless well formed.
 */
export function readAdf(xml) {
  const elements = {};
  const open = [];
  const here = () => open.slice(2).join('/');
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    const { part = 'full' } = attributes;
    open.push(part === 'full' ? name : `${name}:${part}`);
    if (open.length > 1) elements[here()] = { ...attributes, text: '' };
  });
  parser.on('text', (text) => {
    if (open.length > 1 && text.trim()) elements[here()].text += text;
  });
  parser.on('closetag', () => open.pop());
  parser.write(xml).close();
  const { '': prospect, ...rest } = elements;
  return { prospect, ...rest };
}
