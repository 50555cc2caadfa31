import { LIMITS } from '@forecourt/contracts';
import { decodeHTMLStrict } from 'entities';
import { SaxesParser } from 'saxes';
import { FeedError, recordTooLarge } from '../core/errors';
import { checkNesting } from '../core/limits';

export interface XmlHandler {
  open(name: string, attributes: Record<string, string>): void;
  text?(text: string): void;
  close?(name: string): void;
}

// Real feeds hold "A&B" and "&nbsp;", which XML forbids. Such an ampersand passes through the
// parser as a character that Unicode sets aside for internal use.
const LOOSE_AMPERSAND = /&(?!(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[\da-fA-F]{1,6});)/g;
const PLACEHOLDER = '\uFDD0';
const LOOSE_ENTITY = /\uFDD0(\w{1,32};)?/g;
const LONGEST_REFERENCE = '&#1114111;'.length;
// eslint-disable-next-line no-control-regex -- text pasted from a word processor brings these
const FORBIDDEN_CONTROLS = /[\0-\x08\x0B\x0C\x0E-\x1F]/g;

export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Hands a document to `handler`, and pauses after each chunk. No declared entity is expanded. */
export async function* parseXml(
  chunks: AsyncIterable<string>,
  handler: XmlHandler,
): AsyncGenerator<void, void> {
  const parser = new SaxesParser();
  let [depth, written, lastEvent] = [0, 0, 0];
  let isEnding = false;

  parser.on('opentag', ({ name, attributes }) => {
    checkNesting(++depth);
    lastEvent = written;
    for (const key in attributes) attributes[key] = restore(attributes[key] ?? '');
    handler.open(name, attributes);
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    lastEvent = written;
    handler.close?.(name);
  });
  parser.on('text', (text) => handler.text?.(restore(text)));
  parser.on('cdata', (text) => handler.text?.(text.replaceAll(PLACEHOLDER, '&')));
  parser.on('doctype', refuseEntities);
  parser.on('error', (cause) => {
    const reason = cause.message.replace(/^[\d:]+ |\.$/g, '').slice(0, LIMITS.shortText);
    const message = isEnding
      ? 'The XML ends before its elements are closed: it was cut short. Export it again.'
      : `The XML is broken on line ${parser.line} (${reason}). Export it again, or have the export mended.`;
    throw new FeedError(message, { cause });
  });

  for await (const chunk of withWholeReferences(chunks)) {
    const text = written === 0 ? chunk.trimStart() : chunk;
    written += text.length;
    parser.write(text.replace(LOOSE_AMPERSAND, PLACEHOLDER).replace(FORBIDDEN_CONTROLS, ' '));
    if (written - lastEvent > LIMITS.feed.recordBytes) {
      throw recordTooLarge(`The value on line ${parser.line}`);
    }
    yield;
  }
  isEnding = true;
  parser.close();
}

async function* withWholeReferences(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let held = '';
  for await (const chunk of chunks) {
    const text = held + chunk;
    const start = text.indexOf('&', text.length - LONGEST_REFERENCE);
    const end = start < 0 ? text.length : text.lastIndexOf('&');
    held = text.slice(end);
    yield text.slice(0, end);
  }
  yield held;
}

function restore(text: string): string {
  if (!text.includes(PLACEHOLDER)) return text;
  return text.replace(LOOSE_ENTITY, (entity) => decodeHTMLStrict(`&${entity.slice(1)}`));
}

function refuseEntities(doctype: string): void {
  if (!doctype.includes('<!ENTITY')) return;
  throw new FeedError(
    'The XML declares entities of its own, which are never expanded. Export it without a DOCTYPE.',
  );
}
