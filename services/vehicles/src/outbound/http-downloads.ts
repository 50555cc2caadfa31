import type { Readable } from 'node:stream';
import { Agent, type Dispatcher } from 'undici';
import { ACCEPTED_ENCODINGS, decodeContent } from './content-encoding';
import type { Exemptions } from './exemptions';
import { badStatus, tooLarge, tooManyRedirects } from './failures';
import { firstHop, redirectedHop, type Hop } from './hop';
import { type PostOptions } from './http-posts';
import { publicConnector } from './public-connector';
import type { Download, Transfer } from './transfer';
import { conditionFor, validatorOf } from './validators';

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const PARTIAL_CONTENT = 206;
const NOT_MODIFIED = 304;
// The watchdog keeps the time.
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };

interface Sending {
  method: 'GET' | 'POST';
  headers: Record<string, string> | null;
  body?: string;
  signal: AbortSignal;
}

export class HttpDownloads {
  // Two pools, so that a socket opened for an exempt link never serves another link.
  private readonly guarded = new Agent({ ...NO_TIMEOUTS, connect: publicConnector() });
  private readonly exempt = new Agent(NO_TIMEOUTS);

  constructor(private readonly exemptions: Exemptions) {}

  async open(transfer: Transfer): Promise<Download> {
    const { watchdog, validator, maxRedirects } = transfer;
    let hop = firstHop(transfer.url);
    for (let redirects = 0; ; redirects++) {
      const condition = conditionFor(hop.url, validator);
      const response = await watchdog.waitFor(() =>
        this.request(hop, { method: 'GET', headers: condition, signal: watchdog.signal }),
      );
      const { statusCode, headers } = response;
      if (condition && statusCode === NOT_MODIFIED) {
        return { bytes: null, validator, hostKey: null };
      }
      if (!REDIRECTS.has(statusCode) || typeof headers.location !== 'string') {
        const bytes = readBody(response, transfer);
        const contentType = headers['content-type']?.toString();
        return { bytes, contentType, validator: validatorOf(hop.url, headers), hostKey: null };
      }
      response.body.destroy();
      if (redirects >= maxRedirects) throw tooManyRedirects(maxRedirects);
      hop = redirectedHop(hop, headers.location);
      transfer.url = hop.url;
    }
  }

  /** Follows no redirect and reads no body, so the receiver can steer and tell nothing. */
  async post(url: URL, { headers, body }: PostOptions, signal: AbortSignal): Promise<number> {
    const answer = await this.request(firstHop(url), { method: 'POST', headers, body, signal });
    const { statusCode } = answer;
    answer.body.destroy();
    if (statusCode < 300) return statusCode;
    const advice = statusCode < 400 ? 'Redirects are not followed, so use the final address.' : '';
    throw badStatus(url.host, statusCode, answer.headers['retry-after'], advice);
  }

  async close(): Promise<void> {
    await Promise.all([this.guarded.destroy(), this.exempt.destroy()]);
  }

  private async request({ url, authorization }: Hop, { method, headers, body, signal }: Sending) {
    const agent = this.exemptions.cover(url) ? this.exempt : this.guarded;
    const response = await agent.request({
      method,
      origin: url.origin,
      path: url.pathname + url.search,
      headers: {
        accept: '*/*',
        'accept-encoding': ACCEPTED_ENCODINGS,
        'user-agent': 'Forecourt',
        authorization,
        ...headers,
      },
      body,
      signal,
    });
    // A body that is dropped unread emits an error, which would otherwise end the process.
    response.body.on('error', () => undefined);
    return response;
  }
}

function readBody(
  { statusCode, headers, body }: Dispatcher.ResponseData,
  { url, watchdog, maxBytes }: Transfer,
): AsyncIterable<Uint8Array> {
  if (statusCode >= 300 || statusCode === PARTIAL_CONTENT) {
    throw badStatus(url.host, statusCode, headers['retry-after']);
  }
  const encoding = headers['content-encoding'];
  const length = Number(headers['content-length']);
  if (!encoding && length > maxBytes) throw tooLarge(maxBytes);
  return decodeContent(upTo(length, watchdog.watch(withBuffered(body))), encoding);
}

/** A stream that fails drops what it still holds, which may be the last of a whole file. */
async function* withBuffered(body: Readable): AsyncIterable<Uint8Array> {
  try {
    yield* body;
  } catch (error) {
    const rest = body.read() as Uint8Array | null;
    if (rest) yield rest;
    throw error;
  }
}

/**
 * Ends at the stated length. If the server hangs up while a slow reader is on the last chunk,
 * undici reports a broken download although every byte has come.
 */
async function* upTo(length: number, chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let received = 0;
  for await (const chunk of chunks) {
    yield chunk;
    received += chunk.length;
    if (received === length) return;
  }
}
