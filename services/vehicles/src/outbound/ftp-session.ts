import { MEGABYTE } from '@forecourt/contracts';
import { Client, FTPError, type FTPResponse } from 'basic-ftp';
import { isIP, type Socket } from 'node:net';
import { TLSSocket, connect as connectTls } from 'node:tls';
import { endpointOf, withoutBrackets } from './endpoint';
import { loginRefused, openSocket, type FileRequest } from './file-server';
import { OutboundError } from './outbound-error';
import type { Transfer } from './transfer';

const IMPLICIT_TLS_PORT = 990;
const NOT_LOGGED_IN = 530;
const MAX_REPLY_BYTES = MEGABYTE;
// The watchdog keeps the time.
const NO_TIMEOUT = 0;

const EPSV_PORT = /[|!]{3}(\d{1,5})[|!]/;
const PASV_PORT = /(?:\d{1,3},){4}(\d{1,3}),(\d{1,3})/;

/** Answers a client that is logged in, and that closes with its transfer. */
export async function startFtpSession(
  socket: Socket,
  { user, password }: FileRequest,
  transfer: Transfer,
): Promise<Client> {
  const { url, watchdog } = transfer;
  const client = new Client(NO_TIMEOUT);
  watchdog.signal.addEventListener('abort', () => client.close());
  client.prepareTransfer = () => openDataConnection(client, transfer);

  await watchdog.waitFor(() => greet(client, socket, transfer));
  await watchdog.waitFor(async () => {
    // Before the login, which may itself be in UTF-8.
    await client.sendIgnoringError('OPTS UTF8 ON');
    await (user ? client.login(user, password) : client.login()).catch((error: unknown) => {
      throw explainLogin(error, url);
    });
  });
  await watchdog.waitFor(() => client.useDefaultSettings());
  return client;
}

async function greet(client: Client, socket: Socket, transfer: Transfer): Promise<void> {
  const { url } = transfer;
  const { hostname, port } = endpointOf(url);
  const host = withoutBrackets(hostname);
  const identity = { host, servername: isIP(host) ? undefined : host };
  const isSecure = url.protocol === 'ftps:';
  const isImplicit = isSecure && port === IMPLICIT_TLS_PORT;

  client.ftp.socket = isImplicit ? connectTls({ ...identity, socket }) : socket;
  client.ftp.tlsOptions = identity;
  limitReplies(client, transfer);
  // With no command, this waits for the server's greeting.
  await client.ftp.request('');
  if (!isSecure || isImplicit) return;

  await client.useTLS(identity).catch((error: unknown) => {
    if (!(error instanceof FTPError)) throw error;
    throw new OutboundError(
      `${url.host} does not offer FTP over TLS, so the password was not sent. Ask whoever provides the link whether it should start with sftp:// or ftp://.`,
    );
  });
  limitReplies(client, transfer);
}

function limitReplies({ ftp: { socket } }: Client, { url, watchdog }: Transfer): void {
  socket.on('data', () => {
    if (socket.bytesRead <= MAX_REPLY_BYTES) return;
    watchdog.stop(new OutboundError(`${url.host} did not answer in valid FTP. Check the link.`));
  });
}

function explainLogin(error: unknown, url: URL): unknown {
  if (!(error instanceof FTPError)) return error;
  if (url.protocol === 'ftp:' && /TLS|SSL|encrypt/i.test(error.message)) {
    return new OutboundError(`${url.host} asks for encryption. Start the link with ftps://.`);
  }
  return error.code === NOT_LOGGED_IN ? loginRefused(url.host) : error;
}

/**
 * Always to the address that the address rule has passed. One that a PASV reply names is ignored:
 * it is the private address of a server behind NAT, or an attempt to reach into our network.
 */
async function openDataConnection(client: Client, { url, watchdog }: Transfer) {
  const { ftp } = client;
  const { reply, port } = await askForPassivePort(client);
  const host = ftp.socket.remoteAddress;
  const socket = host && port && (await openSocket({ host, port }, watchdog).catch(() => null));
  if (!socket) {
    throw new OutboundError(
      `${url.host} did not accept a data connection. Ask whoever provides the link to allow passive FTP.`,
    );
  }
  if (ftp.socket instanceof TLSSocket) {
    // Servers insist on the control connection's session, as proof that this is the same client.
    const session = ftp.tlsSessionStore ?? ftp.socket.getSession();
    ftp.dataSocket = connectTls({ ...ftp.tlsOptions, socket, session });
  } else {
    ftp.dataSocket = socket;
  }
  return reply;
}

async function askForPassivePort(client: Client): Promise<{ reply: FTPResponse; port: number }> {
  const extended = await client.sendIgnoringError('EPSV');
  const [, port] = EPSV_PORT.exec(extended.message) ?? [];
  if (port) return { reply: extended, port: Number(port) };

  const reply = await client.sendIgnoringError('PASV');
  const [, high, low] = PASV_PORT.exec(reply.message) ?? [];
  return { reply, port: Number(high) * 256 + Number(low) };
}
