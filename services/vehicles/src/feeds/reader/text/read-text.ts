import { peek } from '../peek';
import { decodeText, detectEncoding } from './decode';
import { refuseBinaryFormats, refuseOtherText } from './sniff';

const SNIFFED_BYTES = 4096;
const OPENING_LENGTH = 64 * 1024;

export interface FeedText {
  /** The start of the text, the same however the bytes were chunked. */
  opening: string;
  /** All of the text, with "\n" for every line end. */
  chunks: AsyncIterable<string>;
}

/** Decodes the file, unless its content shows that it is not delimited text. */
export async function readText(source: AsyncIterable<Buffer>): Promise<FeedText> {
  const bytes = await peek(source, SNIFFED_BYTES, (chunk) => chunk.length);
  const firstBytes = Buffer.concat(bytes.head).subarray(0, SNIFFED_BYTES);
  refuseBinaryFormats(firstBytes);

  const decoded = decodeText(bytes.all, detectEncoding(firstBytes));
  const text = await peek(tidy(decoded), OPENING_LENGTH, (chunk) => chunk.length);
  const opening = text.head.join('').slice(0, OPENING_LENGTH);
  refuseOtherText(opening);
  return { opening, chunks: text.all };
}

// Files joined end to end have a byte-order mark in the middle, and DOS ends a file with Ctrl-Z.
const BYTE_ORDER_MARK = '\uFEFF';
const CTRL_Z = '\x1A';

async function* tidy(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (!chunk) continue;
    const text: string = afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    afterReturn = text.endsWith('\r');
    yield text.replace(/\r\n?/g, '\n').replaceAll(BYTE_ORDER_MARK, '').replaceAll(CTRL_Z, '');
  }
}
