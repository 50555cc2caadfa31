import { createHash } from 'node:crypto';
import type { Socket } from 'node:net';
import { promisify } from 'node:util';
import type { Client, ClientErrorExtensions, SFTPWrapper } from 'ssh2';
import { cutShort } from './failures';
import { fileRefused, loginRefused, wholeFile, type FileRequest } from './file-server';
import { OutboundError } from './outbound-error';
import type { Download, Transfer } from './transfer';

// Every server takes a read of this size. Several go out together, to spare round trips.
const READ_BYTES = 30_000;
const READS_AT_ONCE = 16;

export async function openSftp(
  socket: Socket,
  request: FileRequest,
  transfer: Transfer,
): Promise<Download> {
  const { url, watchdog } = transfer;
  const { ssh, hostKey } = await watchdog.waitFor(() => logIn(socket, request, transfer));
  const sftp = await watchdog.waitFor(() => startSftp(ssh, transfer));
  const handle = await watchdog.waitFor(() => openFile(sftp, request.path, url.host));
  const sizeNow = () => watchdog.waitFor(() => sizeOf(sftp, handle));
  const size = await sizeNow();
  const bytes = wholeFile(readFile(sftp, handle, size, transfer), { size, sizeNow }, transfer);
  return { bytes, validator: null, hostKey };
}

/** From here on, a fault of the connection ends the transfer, whichever step it is at. */
async function logIn(socket: Socket, { user, password }: FileRequest, transfer: Transfer) {
  const { url, watchdog } = transfer;
  // Until ssh2 has loaded and listens for itself.
  socket.on('error', () => watchdog.stop(cutShort(url.host)));
  // Loaded on first use, as most processes never need it.
  const { default: ssh2 } = await import('ssh2');
  const ssh = new ssh2.Client();
  let { hostKey } = transfer;

  const isPinned = (key: Buffer) => {
    const shown = fingerprintOf(key);
    hostKey ??= shown;
    if (shown !== hostKey) watchdog.stop(hostKeyChanged(url.host, shown));
    return shown === hostKey;
  };
  await new Promise<void>((resolve) => {
    ssh
      .on('ready', resolve)
      .on('error', (error) => watchdog.stop(explain(error, url.host)))
      .on('close', () => watchdog.stop(cutShort(url.host)))
      // Some servers take a password only as the answer to a prompt.
      .on('keyboard-interactive', (_name, _instructions, _language, prompts, answer) =>
        answer(prompts.map(() => password)),
      )
      .connect({
        sock: socket,
        username: user,
        password,
        tryKeyboard: true,
        hostVerifier: isPinned,
        // The watchdog keeps the time.
        readyTimeout: 0,
      });
  });
  return { ssh, hostKey };
}

async function startSftp(ssh: Client, { url, watchdog }: Transfer): Promise<SFTPWrapper> {
  const sftp = await promisify(ssh.sftp.bind(ssh))().catch(() => {
    throw notSftp(url.host);
  });
  sftp.on('error', () => watchdog.stop(notSftp(url.host)));
  sftp.on('end', () => watchdog.stop(cutShort(url.host)));
  return sftp;
}

/** An SFTP link holds a full path, but people write it from their home folder too. */
function openFile(sftp: SFTPWrapper, path: string, host: string): Promise<Buffer> {
  const open = (candidate: string) =>
    new Promise<Buffer>((resolve, reject) => {
      sftp.open(candidate, 'r', (error, handle) =>
        error ? reject(fileRefused(host)) : resolve(handle),
      );
    });
  return path.startsWith('~/') ? open(path.slice(2)) : open(`/${path}`).catch(() => open(path));
}

function sizeOf(sftp: SFTPWrapper, handle: Buffer): Promise<number | null> {
  return new Promise((resolve) => {
    sftp.fstat(handle, (error, stats) => resolve(error || !stats.size ? null : stats.size));
  });
}

async function* readFile(
  sftp: SFTPWrapper,
  handle: Buffer,
  size: number | null,
  { url, watchdog }: Transfer,
): AsyncGenerator<Buffer> {
  const read = (position: number) =>
    new Promise<Buffer>((resolve, reject) => {
      const buffer = Buffer.alloc(READ_BYTES);
      sftp.read(handle, buffer, 0, READ_BYTES, position, (error, length) =>
        error ? reject(cutShort(url.host)) : resolve(buffer.subarray(0, length)),
      );
    });

  for (let position = 0; ;) {
    const readsLeft = Math.ceil(((size ?? 0) - position) / READ_BYTES);
    const length = Math.min(Math.max(readsLeft, 1), READS_AT_ONCE);
    const starts = Array.from({ length }, (_unused, index) => position + index * READ_BYTES);
    for (const chunk of await watchdog.waitFor(() => Promise.all(starts.map(read)))) {
      if (chunk.length === 0) return;
      yield chunk;
      position += chunk.length;
      // The reads after a short one began at the wrong place.
      if (chunk.length < READ_BYTES) break;
    }
  }
}

/** As `ssh-keygen -l` prints it. */
const fingerprintOf = (key: Buffer) =>
  `SHA256:${createHash('sha256').update(key).digest('base64').replace(/=+$/, '')}`;

function explain({ level }: ClientErrorExtensions, host: string): OutboundError {
  if (level === 'client-authentication') return loginRefused(host);
  return level === 'client-socket' ? cutShort(host) : notSftp(host);
}

function notSftp(host: string): OutboundError {
  return new OutboundError(
    `An SFTP session with ${host} could not be set up. Check the port, and whether the link should start with ftps:// instead.`,
  );
}

function hostKeyChanged(host: string, shown: string): OutboundError {
  return new OutboundError(
    `The host key of ${host} has changed, so the password was not sent. Ask whoever provides the link whether ${shown} is theirs. If it is, save the Sync URL again to trust it.`,
  );
}
