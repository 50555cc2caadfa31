import { peek } from '../core/peek';
import { decodeText } from './decode';

const OPENING_LENGTH = 64 * 1024;

export interface FeedText {
  /** As far as the start of the file shows. */
  encoding: string;
  opening: string;
  /** All of the text, with "\n" for every line end. */
  chunks: AsyncIterable<string>;
}

export async function readText(chunks: AsyncIterable<Buffer>): Promise<FeedText> {
  const bytes = await peek(chunks, 1, () => 1);
  const { encoding, text } = decodeText(Buffer.concat(bytes.head), bytes.all);
  const { head, all } = await peek(
    normalizeLineEnds(text),
    OPENING_LENGTH,
    (chunk) => chunk.length,
  );
  return { encoding, opening: head.join('').slice(0, OPENING_LENGTH), chunks: all };
}

// Files joined end to end have a byte-order mark in the middle, and DOS ends a file with Ctrl-Z.
const BYTE_ORDER_MARK = '\uFEFF';
const CTRL_Z = '\x1A';

async function* normalizeLineEnds(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (!chunk) continue;
    const text: string = afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    afterReturn = text.endsWith('\r');
    yield text.replace(/\r\n?/g, '\n').replaceAll(BYTE_ORDER_MARK, '').replaceAll(CTRL_Z, '');
  }
}
