import {
  Injectable,
  SetMetadata,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { Poller, type Task } from './core';
import { DecoratedMethods, type DecoratorOf } from './decorated-methods';

const EVERY = Symbol('Every');

/**
 * Runs a method at start, and again this long after each run, in every replica. It is for what
 * must go on while Redis is down. Other periodic work is `@Scheduled`.
 */
export const Every = (intervalMs: number): DecoratorOf<Task> => SetMetadata(EVERY, intervalMs);

@Injectable()
export class Timers implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly pollers: Poller[] = [];

  constructor(private readonly methods: DecoratedMethods) {}

  onApplicationBootstrap(): void {
    for (const { name, metadata: intervalMs, call } of this.methods.with<number>(EVERY)) {
      this.pollers.push(new Poller(name, intervalMs, call).start());
    }
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.pollers.map((poller) => poller.stop()));
  }
}
