import { FTPError, type Client } from 'basic-ftp';
import type { Socket } from 'node:net';
import { PassThrough } from 'node:stream';
import { cutShort } from './failures';
import { fileRefused, wholeFile, type FileRequest } from './file-server';
import { startFtpSession } from './ftp-session';
import { OutboundError } from './outbound-error';
import type { Download, Transfer } from './transfer';

const FILE_UNAVAILABLE = [550, 551, 553];
const TRANSFER_ABORTED = [426, 451];

export async function openFtp(
  socket: Socket,
  request: FileRequest,
  transfer: Transfer,
): Promise<Download> {
  const { url, watchdog } = transfer;
  try {
    const client = await startFtpSession(socket, request, transfer);
    const { path, size } = await watchdog.waitFor(() => locate(client, request.path));
    const sizeNow = () => watchdog.waitFor(() => sizeOf(client, path));
    const bytes = wholeFile(retrieve(client, path, transfer), { size, sizeNow }, transfer);
    return { bytes, validator: null, hostKey: null };
  } catch (error) {
    throw explain(error, url.host);
  }
}

/** An FTP link starts at the login folder, but people write full paths too. */
async function locate(client: Client, relativePath: string) {
  for (const path of [relativePath, `/${relativePath}`]) {
    const size = await sizeOf(client, path);
    if (size !== null) return { path, size };
  }
  return { path: relativePath, size: null };
}

/** Not every server has SIZE. A lost connection shows in the next command. */
const sizeOf = (client: Client, path: string) => client.size(path).catch(() => null);

async function* retrieve(client: Client, path: string, { url, watchdog }: Transfer) {
  const content = new PassThrough();
  const confirmed = client.downloadTo(content, path);
  // Awaited below, unless the reader stops first.
  confirmed.catch(() => undefined);
  try {
    yield* watchdog.watch<Buffer>(content);
    // The data connection ends alike for a whole file and a broken one. Only the reply tells.
    await watchdog.waitFor(() => confirmed);
  } catch (error) {
    // When the server reports a fault, `content` knows only that it was closed.
    const cause = await watchdog.waitFor(() =>
      confirmed.then(
        () => error,
        (fault: unknown) => fault,
      ),
    );
    throw explain(cause, url.host);
  }
}

/** A reply's text is left out, since some servers repeat the password in it. */
function explain(error: unknown, host: string): unknown {
  if (error instanceof FTPError) {
    if (FILE_UNAVAILABLE.includes(error.code)) return fileRefused(host);
    if (TRANSFER_ABORTED.includes(error.code)) return cutShort(host);
    return new OutboundError(
      `${host} answered with FTP error ${error.code}. Try again later, or ask whoever provides the link.`,
    );
  }
  const hasHungUp = error instanceof Error && /FIN packet|closed connection/.test(error.message);
  return hasHungUp ? cutShort(host) : error;
}
