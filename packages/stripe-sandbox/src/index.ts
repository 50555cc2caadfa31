import { Poller } from '@forecourt/platform/core';
import { fastify, type FastifyInstance } from 'fastify';
import { serveApi } from './api';
import { runDueTasks } from './clock';
import { servePages } from './pages/serve-pages';
import { Store } from './store';
import { deliverEvents, type Endpoint } from './webhooks';

export interface SandboxOptions {
  /** Holds all of its state, so that a restart loses nothing. */
  file: string;
  secretKey: string;
  /** Where a browser reaches what `pages` serves. */
  pagesUrl: string;
}

const TICK_MS = 250;

/** Stands in for Stripe behind the real SDK. It is for one machine, and holds no real money. */
export class StripeSandbox {
  readonly store: Store;
  private readonly server = fastify({ forceCloseConnections: true });
  private endpoint?: Endpoint;
  private readonly ticks = new Poller('The payment sandbox', TICK_MS, async () => {
    if (runDueTasks(this.store)) this.store.save();
    if (this.endpoint) await deliverEvents(this.store, this.endpoint);
  });

  constructor({ file, secretKey, pagesUrl }: SandboxOptions) {
    this.store = new Store(file, pagesUrl);
    serveApi(this.server, this.store, secretKey);
  }

  /** Returns the address of the API. */
  async listen(port = 0): Promise<string> {
    const url = await this.server.listen({ host: '127.0.0.1', port });
    this.ticks.start();
    return url;
  }

  /** Until this is called, events wait. */
  sendWebhooksTo(endpoint: Endpoint): void {
    this.endpoint = endpoint;
  }

  /** A Fastify plugin, for the server that browsers can reach. */
  readonly pages = (scope: FastifyInstance): Promise<void> => {
    servePages(scope, this.store);
    return Promise.resolve();
  };

  async close(): Promise<void> {
    await this.ticks.stop();
    await this.server.close();
  }
}
