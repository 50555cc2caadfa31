import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Connection } from 'mongoose';
import { DEADLINE_MS, log } from '../core';
import { Every } from '../timers';

const POLL_MS = 2000;

/** No transaction of ours waits for anything but MongoDB, so none idles this long. */
const IDLE_MICROSECONDS = DEADLINE_MS * 1000;

/**
 * A process that is killed in mid-transaction leaves its documents locked, and MongoDB waits a
 * minute or more before it frees them. This ends such transactions of the same service sooner.
 */
@Injectable()
export class AbandonedTransactions {
  constructor(@InjectConnection() private readonly connection: Connection) {}

  /** Both commands concern only our own user's sessions, so they need no privilege. */
  @Every(POLL_MS)
  async end(): Promise<void> {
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
