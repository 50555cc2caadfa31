import { connectRedis, type REDIS_SETTINGS, type ServiceConfig } from '@forecourt/platform';
import type { INestApplication } from '@nestjs/common';
import { IoAdapter } from '@nestjs/platform-socket.io';
import { createAdapter } from '@socket.io/redis-adapter';
import type { CleanedEnv } from 'envalid';
import type { Redis } from 'ioredis';
import type { Server as HttpServer } from 'node:http';
import type { Server, ServerOptions } from 'socket.io';
import { shareWithReplicas } from './share-with-replicas';

/** Lets an event reach sockets on every replica. Without Redis it still reaches this one's. */
export class RedisSocketAdapter extends IoAdapter {
  private readonly publisher: Redis;

  constructor(
    app: INestApplication,
    private readonly config: ServiceConfig<CleanedEnv<typeof REDIS_SETTINGS>>,
  ) {
    super(app);
    this.publisher = connectRedis(config.settings.REDIS_URL, 'patient');
  }

  override createIOServer(port: number, options?: ServerOptions): Server {
    const { REDIS_URL, DATA_PREFIX } = this.config.settings;
    const server = super.createIOServer(port, options);
    const subscriber = connectRedis(REDIS_URL, 'patient');
    server.adapter(createAdapter(this.publisher, subscriber, { key: `${DATA_PREFIX}:socket` }));
    shareWithReplicas(server, this.httpServer as HttpServer);
    return server;
  }

  async ping(): Promise<void> {
    if (this.publisher.status !== 'ready') throw new Error('Redis is not connected');
    await this.publisher.ping();
  }
}
