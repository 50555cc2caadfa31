import { LIMITS } from '@forecourt/contracts';
import { isPriceField } from '../columns/column-map';
import { meaningAt } from '../columns/recognise-path';
import { cleanText } from '../text/clean-text';
import type { TreeNode } from './document-tree';

/** A record's values by their path, as in "mileage.value". */
export type Fields = Map<string, string>;

const LINKED_DATA_KEY = /^@(context|type|id)$/;
const SCHEMA_PREFIX = /^https?:\/\/schema\.org\//;
const LABELS = [/^(name|key|propertyID)$/i, /^(label|type|kind|title)$/i];
const VALUE = /^(values?|val|amount|price|text|#text)$/i;
const DATA_TYPE = /^(x?html|text|string|int(eger)?|number|decimal|float|bool(ean)?|date.*|array)$/i;
// These have a name for every extra that any car has, far too many for a column each.
const EXTRAS = /(option|feature|equipment|package|accessor|highlight)[^.]*$/i;

export function flatten(nodes: TreeNode[]): Fields {
  const values = new Map<string, string[]>();
  for (const node of nodes) gather(node, '', values);
  const fields: Fields = new Map();
  for (const [path, texts] of values) {
    fields.set(path, texts.length > 1 ? joinRepeated(path, texts) : (texts[0] ?? ''));
  }
  return fields;
}

function gather(node: TreeNode, parentPath: string, values: Map<string, string[]>): void {
  if (node.name.startsWith('@') && LINKED_DATA_KEY.test(node.name)) return;
  const ownPath = extend(parentPath, node.name);
  const { path, text, children } = asLabelled(node, ownPath) ?? { path: ownPath, ...node };
  if (text !== '' || children.length === 0) {
    const texts = values.get(path) ?? [];
    if (texts.length === 0) values.set(path, texts);
    if (text !== '') texts.push(cleanText(text).replace(SCHEMA_PREFIX, ''));
  }
  for (const child of children) gather(child, path, values);
}

/** {"name": "odometer", "value": 6} and <price type="invoice"> are told apart by their label. */
function asLabelled({ text, children }: TreeNode, path: string) {
  if (children.length === 0) return null;
  const isLeaf = (child: TreeNode) => child.children.length === 0;
  const value = children.find((child) => VALUE.test(child.name));
  if (text === '' && !value) return null;
  const [label] = LABELS.flatMap((pattern) =>
    children.filter((child) => isLeaf(child) && child.text && pattern.test(child.name)),
  );
  if (!label || !isToldByLabel(path, label.text.trim(), value)) return null;
  const rest = children.filter((child) => child !== label && child !== value);
  return {
    path: extend(path, label.text.trim()),
    text: text || (value?.text ?? ''),
    children: [...rest, ...(value?.children ?? [])],
  };
}

function isToldByLabel(path: string, label: string, value: TreeNode | undefined): boolean {
  if (DATA_TYPE.test(label)) return false;
  const meaning = meaningAt(path);
  if (meaning === 'exterior') return /^(ext|int)/i.test(label);
  if (meaning !== null && meaning !== 'name') {
    return isPriceField(meaning) || meaning === 'ownId' || meaning === 'description';
  }
  // A name beside a price is that of a thing for sale, unless this is a list of prices.
  if (value?.name.toLowerCase() === 'price') return /pric[^.]*$/i.test(path);
  return meaning === null && (!EXTRAS.test(path) || meaningAt(label) !== null);
}

function extend(path: string, name: string): string {
  return (path === '' ? name : `${path}.${name}`).slice(0, LIMITS.shortText);
}

/** Never a bare space between amounts, which would make 100 and 200 into 100 200. */
function joinRepeated(path: string, texts: string[]): string {
  const meaning = meaningAt(path);
  const separator = meaning === 'description' ? '\n' : ', ';
  return [...new Set(texts)].join(meaning === 'title' ? ' ' : separator);
}
