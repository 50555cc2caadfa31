import {
  connectRedis,
  newSessionId,
  whenDraining,
  type REDIS_SETTINGS,
  type ServiceConfig,
} from '@forecourt/platform';
import type { INestApplication } from '@nestjs/common';
import { IoAdapter } from '@nestjs/platform-socket.io';
import { createAdapter } from '@socket.io/redis-adapter';
import type { CleanedEnv } from 'envalid';
import type { IncomingMessage, Server as HttpServer } from 'node:http';
import type { Server, ServerOptions } from 'socket.io';

/** Lets an event reach sockets on every replica. Without Redis it still reaches this one's. */
export class RedisSocketAdapter extends IoAdapter {
  constructor(
    app: INestApplication,
    private readonly config: ServiceConfig<CleanedEnv<typeof REDIS_SETTINGS>>,
  ) {
    super(app);
  }

  override createIOServer(port: number, options?: ServerOptions): Server {
    const { REDIS_URL, DATA_PREFIX } = this.config.settings;
    const server = super.createIOServer(port, options);
    const publisher = connectRedis(REDIS_URL, 'patient');
    const subscriber = connectRedis(REDIS_URL, 'patient');
    server.adapter(createAdapter(publisher, subscriber, { key: `${DATA_PREFIX}:socket` }));
    handOverSocketsOnShutdown(server, this.httpServer as HttpServer);
    return server;
  }
}

/** Keeps each session on this replica while it runs, and sends its clients on when it stops. */
function handOverSocketsOnShutdown({ engine }: Server, http: HttpServer): void {
  engine.generateId = newSessionId;

  whenDraining(http, () => {
    // A handshake can still come on a kept-alive connection. The gateway repeats it elsewhere.
    engine.use((request: IncomingMessage) => request.socket.destroy());
    // Clients take a closed transport for an accident and reconnect, unlike after `disconnect`.
    engine.close();
  });
}
