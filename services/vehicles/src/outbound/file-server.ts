// What FTP and SFTP have in common.
import { once } from 'node:events';
import { connect, isIP, type Socket, type TcpNetConnectOpts } from 'node:net';
import { unescape } from 'node:querystring';
import { endpointOf, withoutBrackets } from './endpoint';
import type { Exemptions } from './exemptions';
import { cutShort, tooLarge } from './failures';
import { OutboundError } from './outbound-error';
import { isPublicAddress } from './public-address';
import { AddressRefused, lookUpPublic } from './public-connector';
import type { Transfer } from './transfer';
import type { Watchdog } from './watchdog';

export interface FileRequest {
  user: string;
  password: string;
  /** Without its first slash. */
  path: string;
}

export function fileRequestOf(url: URL): FileRequest {
  // A file server has no queries, so "?" and "#" belong to the name.
  const path = unescape(url.pathname.slice(1) + url.search + url.hash).replace(/;type=[ai]$/i, '');
  const [user, password] = [unescape(url.username), unescape(url.password)];
  if (/[\r\n\0]/.test(user + password + path)) {
    throw new OutboundError('The link holds a line break. Type it again on one line.');
  }
  return { user, password, path };
}

/** Connects to the link's server under the address rule. */
export async function connectToServer(
  { url, watchdog }: Transfer,
  exemptions: Exemptions,
): Promise<Socket> {
  const { hostname, port } = endpointOf(url);
  const host = withoutBrackets(hostname);
  if (exemptions.cover(url)) return openSocket({ host, port }, watchdog);
  // Node skips the look-up for an IP literal.
  if (isIP(host) && !isPublicAddress(host)) throw new AddressRefused();
  return openSocket({ host, port, lookup: lookUpPublic }, watchdog);
}

/** The socket lasts no longer than its transfer. */
export function openSocket(target: TcpNetConnectOpts, watchdog: Watchdog): Promise<Socket> {
  return watchdog.waitFor(async () => {
    const socket = connect({ ...target, noDelay: true });
    watchdog.signal.addEventListener('abort', () => socket.destroy());
    await once(socket, 'connect');
    return socket;
  });
}

/**
 * A file server may hang up early and report success, or serve a file that is still being
 * uploaded. Either would look like a feed that has lost its last vehicles.
 * @param sizeNow Null, like `size`, when the server does not say.
 */
export function wholeFile(
  chunks: AsyncIterable<Uint8Array>,
  { size, sizeNow }: { size: number | null; sizeNow: () => Promise<number | null> },
  { url, maxBytes }: Transfer,
): AsyncIterable<Uint8Array> {
  if (size !== null && size > maxBytes) throw tooLarge(maxBytes);
  return (async function* () {
    let received = 0;
    for await (const chunk of chunks) {
      received += chunk.length;
      yield chunk;
    }
    if (size === null) return;
    if (received < size) throw cutShort(url.host);
    if (((await sizeNow()) ?? size) !== size) {
      throw new OutboundError(
        `The file on ${url.host} changed while it was being read. Try again once its upload has finished.`,
      );
    }
  })();
}

export function loginRefused(host: string): OutboundError {
  return new OutboundError(
    `${host} refused the login. Check the user name and password in the link.`,
  );
}

export function fileRefused(host: string): OutboundError {
  return new OutboundError(
    `${host} has no such file, or this user may not read it. Check the folder and file name in the link, and their capitals.`,
  );
}
