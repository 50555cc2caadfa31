import type { TimeLimits, Watchdog } from './watchdog';

export interface DownloadOptions extends TimeLimits {
  /** Counted after Content-Encoding is decoded. */
  maxBytes: number;
  maxRedirects: number;
}

/** What an earlier download of the same link answered. */
export interface Remembered {
  /** Lets a web server say that the file has not changed. */
  validator: string | null;
  /** The fingerprint that an SFTP server must show. */
  hostKey: string | null;
}

export interface Download extends Remembered {
  /** Null if the file has not changed. Stopping early closes the connection. */
  bytes: AsyncIterable<Uint8Array> | null;
  /** As a web server states it. */
  contentType?: string;
}

/** One download under way. Its connections close when the watchdog's signal aborts. */
export interface Transfer extends Remembered {
  /** Follows redirects, so that a failure names the server that caused it. */
  url: URL;
  readonly watchdog: Watchdog;
  readonly maxBytes: number;
  readonly maxRedirects: number;
}
