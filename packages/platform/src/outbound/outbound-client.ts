import { Agent, type Dispatcher } from 'undici';
import { ACCEPTED_ENCODINGS, decodeContent } from './content-encoding';
import { Exemptions } from './exemptions';
import { badStatus, networkFailure, refusal, tooLarge, tooManyRedirects } from './failures';
import { firstHop, redirectedHop, type Hop } from './hop';
import { OutboundError } from './outbound-error';
import { AddressRefused, publicConnector } from './public-connector';
import { Watchdog, type TimeLimits } from './watchdog';

export interface OutboundOptions {
  /** `host` or `host:port` entries that are exempt from the public-address rule. */
  allowHosts: string[];
  allowUrlPrefixes: string[];
  /** Appended to the message of a refusal. */
  refusalHint?: string;
}

export interface DownloadOptions extends TimeLimits {
  /** Counted after Content-Encoding is decoded. */
  maxBytes: number;
  maxRedirects: number;
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const PARTIAL_CONTENT = 206;
// The watchdog keeps the time.
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };

/** Fetches links that users supply, without letting them reach into the private network. */
export class OutboundClient {
  // Two pools, so that a socket opened for an exempt link never serves another link.
  private readonly guarded = new Agent({ ...NO_TIMEOUTS, connect: publicConnector() });
  private readonly exempt = new Agent(NO_TIMEOUTS);
  private readonly exemptions: Exemptions;

  constructor(private readonly options: OutboundOptions) {
    this.exemptions = new Exemptions(options.allowHosts, options.allowUrlPrefixes);
  }

  /** Nothing is sent until the first chunk is asked for. Stopping early ends the request. */
  async *download(url: string, options: DownloadOptions): AsyncIterable<Uint8Array> {
    let hop = firstHop(url);
    const watchdog = new Watchdog(options);
    try {
      for (let redirects = 0; ; redirects++) {
        const response = await watchdog.waitFor(() => this.request(hop, watchdog.signal));
        const { location } = response.headers;
        if (!REDIRECTS.has(response.statusCode) || typeof location !== 'string') {
          yield* readBody(hop, response, watchdog, options.maxBytes);
          return;
        }
        response.body.destroy();
        if (redirects >= options.maxRedirects) throw tooManyRedirects(options.maxRedirects);
        hop = redirectedHop(hop, location);
      }
    } catch (error) {
      watchdog.signal.throwIfAborted();
      if (error instanceof OutboundError) throw error;
      if (error instanceof AddressRefused) throw refusal(hop.url.host, this.options.refusalHint);
      throw networkFailure(hop.url.host, error);
    } finally {
      watchdog.stop();
    }
  }

  /** Downloads still under way fail, so that a slow server cannot hold up a shutdown. */
  async close(): Promise<void> {
    await Promise.all([this.guarded.destroy(), this.exempt.destroy()]);
  }

  private async request({ url, authorization }: Hop, signal: AbortSignal) {
    const agent = this.exemptions.cover(url) ? this.exempt : this.guarded;
    const response = await agent.request({
      method: 'GET',
      origin: url.origin,
      path: url.pathname + url.search,
      headers: {
        accept: '*/*',
        'accept-encoding': ACCEPTED_ENCODINGS,
        'user-agent': 'Forecourt',
        authorization,
      },
      signal,
    });
    // A body that is dropped unread emits an error, which would otherwise end the process.
    response.body.on('error', () => undefined);
    return response;
  }
}

async function* readBody(
  hop: Hop,
  { statusCode, headers, body }: Dispatcher.ResponseData,
  watchdog: Watchdog,
  maxBytes: number,
): AsyncGenerator<Uint8Array> {
  if (statusCode >= 300 || statusCode === PARTIAL_CONTENT) {
    throw badStatus(hop.url.host, statusCode);
  }
  const encoding = headers['content-encoding'];
  const length = Number(headers['content-length']);
  if (!encoding && length > maxBytes) throw tooLarge(maxBytes);
  let size = 0;
  for await (const chunk of decodeContent(upTo(length, watchdog.watch(body)), encoding)) {
    watchdog.signal.throwIfAborted();
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    yield chunk;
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
