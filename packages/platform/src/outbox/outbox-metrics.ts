import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Gauge } from 'prom-client';
import { MetricCollectors, WITHIN_SCRAPE } from '../metrics/metric-collectors';
import { Outbox } from './outbox';
import { EVERY_CHANNEL, OutboxRow } from './outbox.record';

const rowCount = new Gauge({
  name: 'forecourt_outbox_rows',
  help: 'Outbox rows that are waiting for delivery, or were given up.',
  labelNames: ['channel', 'state'],
});

const oldestAge = new Gauge({
  name: 'forecourt_outbox_oldest_age_seconds',
  help: 'How long the oldest waiting row has waited. 0 if none waits.',
  labelNames: ['channel'],
});

interface Backlog {
  _id: { channel: string; isGivenUp: boolean };
  rows: number;
  since: Date;
}

@Injectable()
export class OutboxMetrics {
  constructor(
    @InjectModel(OutboxRow.name) private readonly rows: Model<OutboxRow>,
    private readonly outbox: Outbox,
    collectors: MetricCollectors,
  ) {
    collectors.add({ name: 'outbox', read: () => this.read(), show: (found) => this.show(found) });
  }

  private read(): Promise<Backlog[]> {
    // A row that was ordered for later, and so never tried, waits only once its time has come.
    const hasComeUp = [{ attempts: { $gt: 0 } }, { dueAt: { $lte: new Date() } }];
    return this.rows.aggregate<Backlog>(
      [
        { $match: { ...EVERY_CHANNEL, $or: hasComeUp } },
        {
          $group: {
            _id: { channel: '$channel', isGivenUp: { $eq: ['$dueAt', null] } },
            rows: { $sum: 1 },
            since: { $min: { $cond: [{ $gt: ['$attempts', 0] }, '$createdAt', '$dueAt'] } },
          },
        },
      ],
      WITHIN_SCRAPE,
    );
  }

  private show(backlogs: Backlog[] | undefined): void {
    rowCount.reset();
    oldestAge.reset();
    if (!backlogs) return;
    for (const channel of this.outbox.channelNames) {
      for (const state of ['waiting', 'given_up']) rowCount.set({ channel, state }, 0);
      oldestAge.set({ channel }, 0);
    }
    for (const { _id, rows, since } of backlogs) {
      const { channel, isGivenUp } = _id;
      rowCount.set({ channel, state: isGivenUp ? 'given_up' : 'waiting' }, rows);
      if (!isGivenUp) oldestAge.set({ channel }, (Date.now() - since.getTime()) / 1000);
    }
  }
}
