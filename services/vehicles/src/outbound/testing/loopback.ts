import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import { createServer as createTcpServer, type AddressInfo, type Socket } from 'node:net';
import { OutboundClient, OutboundError, type Remembered } from '..';
import type { OutboundOptions } from '../outbound-client';
import type { DownloadOptions } from '../transfer';

type FeedOptions = Partial<DownloadOptions & Remembered>;

const ROOMY: DownloadOptions = {
  maxBytes: 64 * 1024 * 1024,
  silentMs: 30_000,
  totalMs: 600_000,
  maxRedirects: 5,
};

const opened: (() => Promise<unknown>)[] = [];

export async function closeAll(): Promise<void> {
  await Promise.all(opened.splice(0).map((close) => close()));
}

/** Runs any TCP server on loopback until `closeAll`. */
export async function listen(
  onSocket: (socket: Socket) => void,
  address = '127.0.0.1',
  atPort = 0,
) {
  const sockets: Socket[] = [];
  const server = createTcpServer({ noDelay: true }, (socket) => {
    sockets.push(socket.on('error', () => undefined));
    onSocket(socket);
  });
  await once(server.listen(atPort, address), 'listening');
  const { port } = server.address() as AddressInfo;
  opened.push(() => {
    for (const socket of sockets) socket.destroy();
    return new Promise((resolve) => server.close(resolve));
  });
  return { server, port, host: `${address}:${port}`, sockets };
}

export async function serve(handler: RequestListener) {
  const server = createServer(handler);
  const seen = { connections: 0, requests: [] as IncomingMessage[] };
  server.on('connection', () => seen.connections++);
  server.on('request', (request: IncomingMessage) => seen.requests.push(request));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const stop = () => {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    return closed;
  };
  opened.push(stop);
  return { server, port, host: `127.0.0.1:${port}`, url: `http://127.0.0.1:${port}`, seen, stop };
}

export function clientWith(options: Partial<OutboundOptions> = {}) {
  const client = new OutboundClient({ allowHosts: [], allowUrlPrefixes: [], ...options });
  opened.push(() => client.close());

  const open = (url: string, limits: Partial<DownloadOptions> = {}) =>
    client.download(url, { ...ROOMY, ...limits });
  const text = (url: string, limits?: Partial<DownloadOptions>) => textOf(open(url, limits));
  const failure = (url: string, limits?: Partial<DownloadOptions>) => failureOf(text(url, limits));

  /** As a feed is fetched: by any scheme, and with what the last download answered. */
  const start = (url: string, options: FeedOptions = {}) =>
    client.open(url, { ...ROOMY, validator: null, hostKey: null, ...options });
  const fetch = async (url: string, options?: FeedOptions) => {
    const { bytes, validator, hostKey } = await start(url, options);
    return { text: bytes && (await textOf(bytes)), validator, hostKey };
  };
  const fetchFailure = (url: string, options?: FeedOptions) => failureOf(fetch(url, options));
  const post = client.post.bind(client);
  return { open, text, failure, start, fetch, fetchFailure, post, close: () => client.close() };
}

async function textOf(bytes: AsyncIterable<Uint8Array>): Promise<string> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of bytes) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}

/** The message of the OutboundError that the download must cause. */
async function failureOf(download: Promise<unknown>): Promise<string> {
  try {
    await download;
  } catch (error) {
    if (error instanceof OutboundError) return error.message;
    throw error;
  }
  throw new Error('The download did not fail.');
}

/** A server, and a client that may reach it. */
export async function allowed(handler: RequestListener) {
  const site = await serve(handler);
  return { site, client: clientWith({ allowHosts: [site.host] }) };
}
