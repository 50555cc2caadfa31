import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { OutboundClient, OutboundError, type DownloadOptions, type OutboundOptions } from '..';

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
  const text = async (url: string, limits?: Partial<DownloadOptions>) => {
    const chunks: Uint8Array[] = [];
    for await (const chunk of open(url, limits)) chunks.push(chunk);
    return Buffer.concat(chunks).toString();
  };
  /** The message of the OutboundError that the download must cause. */
  const failure = async (url: string, limits?: Partial<DownloadOptions>) => {
    try {
      await text(url, limits);
    } catch (error) {
      if (error instanceof OutboundError) return error.message;
      throw error;
    }
    throw new Error('The download did not fail.');
  };
  return { open, text, failure, close: () => client.close() };
}

/** A server, and a client that may reach it. */
export async function allowed(handler: RequestListener) {
  const site = await serve(handler);
  return { site, client: clientWith({ allowHosts: [site.host] }) };
}
