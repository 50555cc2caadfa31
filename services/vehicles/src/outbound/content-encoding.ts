import { pipeline, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { OutboundError } from './outbound-error';

export const ACCEPTED_ENCODINGS = 'gzip, br';

const DECODERS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);
// Misconfigured servers put "none" or the character set here.
const NOT_ENCODED = new Set(['', 'identity', 'none', 'utf-8']);
const MAX_LAYERS = 2;

/** Undoes a response's Content-Encoding. */
export function decodeContent(
  body: AsyncIterable<Uint8Array>,
  header: string | string[] = '',
): AsyncIterable<Uint8Array> {
  const layers = String(header)
    .split(',')
    .map((name) => name.trim().toLowerCase())
    .filter((name) => !NOT_ENCODED.has(name));
  const decoders = layers.flatMap((name) => DECODERS.get(name) ?? []);
  if (decoders.length < layers.length || layers.length > MAX_LAYERS) {
    throw new OutboundError(
      'The server compressed the file in a way that cannot be read. Ask whoever provides the link for gzip, or no compression.',
    );
  }
  // A failure destroys the decoder with its error, which reaches the reader from there.
  return decoders.reduceRight<AsyncIterable<Uint8Array>>(
    (source, createDecoder) => pipeline(source, createDecoder(), () => undefined),
    body,
  );
}
