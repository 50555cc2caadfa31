import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { Pool, buildConnector, errors, type Dispatcher } from 'undici';
import { KEEP_ALIVE_MS } from '../drain';
import { log } from '../logger';
import { waitAtMost } from '../request-context';

/** Tells a replica the name that its callers know it by. */
export const REPLICA_HEADER = 'x-replica';
export const LIVE_PATH = '/health/live';

const CONNECT_MS = 1000;
const PROBE_MS = 2000;
const PROBE_AFTER_MS = 1000;
/** A shorter timeout is the caller's deadline running out, and no sign of a frozen replica. */
const FROZEN_AFTER_MS = 1000;

export interface Call {
  path: string;
  method?: string;
  headers?: Record<string, string | string[] | undefined>;
  body?: string | Buffer | Readable;
  /** How long the answer may take to begin. For a streamed body, counted from its end. */
  waitMs: number;
  signal?: AbortSignal;
}

/** No byte of the request has left, so it can go elsewhere. */
export class NotSentError extends Error {
  constructor(cause: unknown) {
    super('The replica could not be reached', { cause });
  }

  get timedOut(): boolean {
    return this.cause instanceof errors.ConnectTimeoutError || isTimeout(this.cause);
  }
}

const isTimeout = (error: unknown) => error instanceof errors.HeadersTimeoutError;

export const isRefusedUpgrade = (error: unknown) =>
  error instanceof errors.SocketError && error.message === 'bad upgrade';

/** The connection broke with the request sent, which the replica may or may not have acted on. */
export function isBrokenConnection(error: unknown): boolean {
  const { code = '' } = error as NodeJS.ErrnoException;
  return ['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE'].includes(code) && !isRefusedUpgrade(error);
}

/** The command line names no process, and reports a failure in its own words. */
const isServer = () => 'process' in log.bindings();

export const digest = (text: string) => createHash('sha256').update(text).digest('hex');

/** One address of a process: its connections, and whether it answers. */
export class Replica {
  /** The same for every caller. A hash, because clients see it in a socket's session id. */
  readonly name: string;
  /** Zero while it answers. */
  failedAt = 0;
  private isProbing = false;
  private readonly pool: Pool;

  constructor(
    private readonly origin: URL,
    private readonly address: string,
  ) {
    this.name = digest(`${address} ${origin.port}`).slice(0, 12);
    const connect = buildConnector({ timeout: CONNECT_MS });
    this.pool = new Pool(origin, {
      keepAliveTimeout: KEEP_ALIVE_MS,
      keepAliveMaxTimeout: KEEP_ALIVE_MS,
      // Only the address changes. The Host header and the certificate's name stay the origin's.
      connect: (options, done) =>
        connect({ ...options, hostname: address }, (...result) =>
          result[0] ? done(new NotSentError(result[0]), null) : done(...result),
        ),
    });
  }

  request(call: Call): Promise<Dispatcher.ResponseData> {
    const { path, method = 'GET', body, waitMs } = call;
    return this.exchange(call, (signal) =>
      this.pool.request({
        path,
        method,
        headers: this.headersFor(call),
        body: body instanceof Readable ? lazyCopyOf(body) : body,
        headersTimeout: body instanceof Readable ? waitMs : 0,
        bodyTimeout: waitMs,
        signal,
      }),
    );
  }

  upgrade(call: Call): Promise<Dispatcher.UpgradeData> {
    const headers = this.headersFor(call);
    return this.exchange(call, (signal) =>
      this.pool.upgrade({ path: call.path, protocol: 'websocket', headers, signal }),
    );
  }

  /** Resolves on any answer at all. */
  async probe(withinMs = PROBE_MS): Promise<void> {
    try {
      const { body } = await this.request({
        path: LIVE_PATH,
        waitMs: Math.min(withinMs, PROBE_MS),
      });
      await body.dump();
    } catch (error) {
      throw error instanceof NotSentError ? error : new NotSentError(error);
    }
  }

  /** A probe finds out whether a failed replica is back, so that no real request has to. */
  probeIfDue(): void {
    if (!this.failedAt || this.isProbing || Date.now() - this.failedAt < PROBE_AFTER_MS) return;
    this.isProbing = true;
    void this.probe()
      .catch(() => undefined)
      .finally(() => (this.isProbing = false));
  }

  /** Lets the requests under way finish. */
  retire(): void {
    this.pool.close().catch(() => undefined);
  }

  private headersFor({ headers }: Call) {
    return Object.assign({}, headers, { host: this.origin.host, [REPLICA_HEADER]: this.name });
  }

  private async exchange<Answer>(
    { body, waitMs, signal }: Call,
    send: (signal: AbortSignal) => Promise<Answer>,
  ): Promise<Answer> {
    const timeout = new AbortController();
    const giveUp = () => {
      timeout.abort(new errors.HeadersTimeoutError());
      throw timeout.signal.reason;
    };
    try {
      const sent = send(signal ? AbortSignal.any([signal, timeout.signal]) : timeout.signal);
      // undici's own timers are up to a second late, and leave out the time to connect.
      const answer = await (body instanceof Readable ? sent : waitAtMost(waitMs, sent, giveUp));
      if (this.failedAt && isServer()) log.info(this.description, 'A replica answers again');
      this.failedAt = 0;
      return answer;
    } catch (err) {
      const isFrozen = isTimeout(err) && waitMs >= FROZEN_AFTER_MS;
      if (err instanceof NotSentError || isBrokenConnection(err) || isFrozen) this.noteFailure(err);
      throw err;
    }
  }

  private noteFailure(err: unknown): void {
    if (!this.failedAt && isServer()) {
      log.warn({ err, ...this.description }, 'A replica is not answering');
    }
    this.failedAt = Date.now();
  }

  private get description() {
    return { upstream: this.origin.origin, address: this.address };
  }
}

/** undici destroys the body of a request that fails, even one that it never began to send. */
function lazyCopyOf(body: Readable): Readable {
  async function* chunks() {
    yield* body;
  }
  return Readable.from(chunks(), { objectMode: false });
}
