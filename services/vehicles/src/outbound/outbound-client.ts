import { isIP } from 'node:net';
import { isDownloadable, isWeb, withoutBrackets } from './endpoint';
import { Exemptions } from './exemptions';
import { networkFailure, refusal, tooLarge, type Wording } from './failures';
import { connectToServer, fileRequestOf } from './file-server';
import { openFtp } from './ftp-download';
import { HttpDownloads } from './http-downloads';
import { OF_A_POST, noAnswer, type PostOptions } from './http-posts';
import { OutboundError } from './outbound-error';
import { isPublicAddress } from './public-address';
import { AddressRefused } from './public-connector';
import { openSftp } from './sftp-download';
import type { Download, DownloadOptions, Remembered, Transfer } from './transfer';
import { Watchdog } from './watchdog';

export interface OutboundOptions {
  /** `host` or `host:port` entries that are exempt from the public-address rule. */
  allowHosts: string[];
  allowUrlPrefixes: string[];
  /** Appended to the message of a refusal. */
  refusalHint?: string;
}

/** Names that are reserved, and so never on the public internet. */
const RESERVED_NAME = /(^|\.)(localhost|local|internal|example|invalid|test)\.?$/;

/** Fetches links that users supply, without letting them reach into the private network. */
export class OutboundClient {
  private readonly exemptions: Exemptions;
  private readonly http: HttpDownloads;

  constructor(private readonly options: OutboundOptions) {
    this.exemptions = new Exemptions(options.allowHosts, options.allowUrlPrefixes);
    this.http = new HttpDownloads(this.exemptions);
  }

  /** For web links. Nothing is sent until the first chunk is asked for. */
  async *download(link: string, options: DownloadOptions): AsyncIterable<Uint8Array> {
    if (!URL.canParse(link) || !isWeb(new URL(link))) {
      throw new OutboundError(
        'This link is not a web address. Use one that starts with http:// or https://.',
        { isFinal: true },
      );
    }
    const { bytes } = await this.open(link, { ...options, validator: null, hostKey: null });
    yield* bytes ?? [];
  }

  /** For links to web and file servers. The connection stays open until `bytes` ends. */
  async open(link: string, options: DownloadOptions & Remembered): Promise<Download> {
    const url = URL.parse(link);
    if (!url || !isDownloadable(url)) {
      throw new OutboundError(
        'This link cannot be fetched. Use one that starts with https://, http://, sftp://, ftps:// or ftp://.',
      );
    }
    const transfer = { ...options, url, watchdog: new Watchdog(options) };
    try {
      const download = await (isWeb(url) ? this.http.open(transfer) : this.openFile(transfer));
      if (download.bytes) return { ...download, bytes: this.guard(download.bytes, transfer) };
      transfer.watchdog.stop();
      return download;
    } catch (error) {
      throw this.fail(transfer, error);
    }
  }

  /** Posts to a web address. Answers the status if it is a success, and throws otherwise. */
  async post(link: string, options: PostOptions): Promise<number> {
    const url = new URL(link);
    const { totalMs, signal } = options;
    const watchdog = new Watchdog({ totalMs, silentMs: totalMs, signal });
    try {
      return await watchdog.waitFor(() => this.http.post(url, options, watchdog.signal));
    } catch (error) {
      signal?.throwIfAborted();
      throw watchdog.signal.aborted
        ? noAnswer(url.host, totalMs)
        : this.explain(url, error, OF_A_POST);
    } finally {
      watchdog.stop();
    }
  }

  /** For a form: the refusal that can be told without a look-up. The rule itself holds at connect time. */
  plainRefusalOf(url: URL): string | null {
    const host = withoutBrackets(url.hostname);
    const isPrivate = isIP(host) ? !isPublicAddress(host) : RESERVED_NAME.test(host);
    if (!isPrivate || this.exemptions.cover(url)) return null;
    return refusal(url.host, this.options.refusalHint).message;
  }

  /** Web downloads still under way fail, so that a slow server cannot hold up a shutdown. */
  close(): Promise<void> {
    return this.http.close();
  }

  private async openFile(transfer: Transfer): Promise<Download> {
    const request = fileRequestOf(transfer.url);
    const socket = await connectToServer(transfer, this.exemptions);
    return (transfer.url.protocol === 'sftp:' ? openSftp : openFtp)(socket, request, transfer);
  }

  /** Not a generator, whose `finally` is skipped when it is ended before its first chunk. */
  private guard(
    bytes: AsyncIterable<Uint8Array>,
    transfer: Transfer,
  ): AsyncIterableIterator<Uint8Array> {
    const { watchdog, maxBytes } = transfer;
    const source = bytes[Symbol.asyncIterator]();
    let size = 0;
    let isOver = false;
    const end = () => {
      isOver = true;
      watchdog.stop();
      return { done: true, value: undefined } as const;
    };
    const chunks: AsyncIterableIterator<Uint8Array> = {
      [Symbol.asyncIterator]: () => chunks,
      return: () => Promise.resolve(end()),
      next: async () => {
        if (isOver) return end();
        try {
          const next = await source.next();
          if (next.done) return end();
          watchdog.signal.throwIfAborted();
          size += next.value.length;
          if (size > maxBytes) throw tooLarge(maxBytes);
          return next;
        } catch (error) {
          throw this.fail(transfer, error);
        }
      },
    };
    return chunks;
  }

  /** Ends the transfer, and answers what to throw. */
  private fail({ url, watchdog }: Transfer, error: unknown): unknown {
    const cause: unknown = watchdog.signal.aborted
      ? watchdog.signal.reason
      : this.explain(url, error);
    watchdog.stop(cause);
    return cause;
  }

  private explain({ host }: URL, error: unknown, words?: Wording): OutboundError {
    if (error instanceof OutboundError) return error;
    if (error instanceof AddressRefused) return refusal(host, this.options.refusalHint);
    return networkFailure(host, error, words);
  }
}
