import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Connection } from 'mongoose';
import { DEADLINE_MS, Poller, log } from '../core';

const POLL_MS = 2000;

/** No transaction of ours waits for anything but MongoDB, so none idles this long. */
const IDLE_MICROSECONDS = DEADLINE_MS * 1000;

/**
 * A process that is killed in mid-transaction leaves its documents locked, and MongoDB waits a
 * minute or more before it frees them. This ends such transactions of the same service sooner.
 */
@Injectable()
export class AbandonedTransactions implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly poller = new Poller('Ending abandoned transactions', POLL_MS, () => this.end());

  constructor(@InjectConnection() private readonly connection: Connection) {}

  onApplicationBootstrap(): void {
    this.poller.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.poller.stop();
  }

  /** Both commands concern only our own user's sessions, so they need no privilege. */
  private async end(): Promise<void> {
    const client = this.connection.getClient();
    const admin = client.db('admin');
    const abandoned = await admin
      .aggregate<{ id: unknown }>([
        { $currentOp: { idleSessions: true } },
        {
          $match: {
            type: 'idleSession',
            appName: client.options.appName,
            'transaction.timeInactiveMicros': { $gt: IDLE_MICROSECONDS },
          },
        },
        { $project: { _id: 0, id: '$lsid.id' } },
      ])
      .toArray();
    if (abandoned.length === 0) return;

    await admin.command({ killSessions: abandoned });
    log.warn({ count: abandoned.length }, 'Ended transactions that a dead process left open');
  }
}
