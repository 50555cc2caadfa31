import { Poller, Transactions } from '@forecourt/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Dealership } from './dealership.records';
import { DealershipsService } from './dealerships.service';

const POLL_MS = 5000;

/** Publishes the dealerships that a migration has marked, since a migration has no outbox. */
@Injectable()
export class StaleSummaries implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly poller = new Poller('Stale summaries', POLL_MS, () => this.publishAll());

  constructor(
    @InjectModel(Dealership.name) private readonly records: Model<Dealership>,
    private readonly dealerships: DealershipsService,
    private readonly transactions: Transactions,
  ) {}

  onApplicationBootstrap(): void {
    this.poller.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.poller.stop();
  }

  private async publishAll(): Promise<void> {
    while (await this.transactions.run(() => this.publishOne()));
  }

  private async publishOne(): Promise<boolean> {
    const stale = await this.records
      .findOneAndUpdate({ isSummaryStale: true }, { $unset: { isSummaryStale: true } })
      .lean();
    if (stale) await this.dealerships.change(stale, {});
    return stale !== null;
  }
}
