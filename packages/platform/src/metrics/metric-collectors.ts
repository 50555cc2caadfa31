import { Injectable } from '@nestjs/common';
import { Gauge } from 'prom-client';
import { waitAtMost } from '../core';

const COLLECT_MS = 1500;

/** Makes MongoDB drop a query that the scrape no longer waits for. */
export const WITHIN_SCRAPE = { maxTimeMS: COLLECT_MS };

/** A backlog is counted no further, which bounds what a scrape costs. */
export const BACKLOG_COUNT = { ...WITHIN_SCRAPE, limit: 100_000 };

const readingUp = new Gauge({
  name: 'forecourt_reading_up',
  help: 'Whether this scrape could take the reading. If not, its series are absent.',
  labelNames: ['reading'],
});

const queueDepth = new Gauge({
  name: 'forecourt_queue_depth',
  help: 'Work that is due and not done. Every replica reports the same queue.',
  labelNames: ['queue'],
});

export interface MetricCollector<Value> {
  name: string;
  read(): Promise<Value>;
  /** Sets the gauges. With undefined it removes their series, since a zero would be a lie. */
  show(value: Value | undefined): void;
}

/** The figures that live in MongoDB or Redis, and so are fetched for each scrape. */
@Injectable()
export class MetricCollectors {
  private readonly collectors: MetricCollector<unknown>[] = [];

  add<Value>(collector: MetricCollector<Value>): void {
    this.collectors.push(collector);
  }

  addQueue(queue: string, count: () => Promise<number>): void {
    this.add({
      name: queue,
      read: count,
      show: (depth) =>
        depth === undefined ? queueDepth.remove({ queue }) : queueDepth.set({ queue }, depth),
    });
  }

  async collect(): Promise<void> {
    const unknown = () => undefined;
    await Promise.all(
      this.collectors.map(async (collector) => {
        const value = await waitAtMost(COLLECT_MS, collector.read().catch(unknown), unknown);
        readingUp.set({ reading: collector.name }, Number(value !== undefined));
        collector.show(value);
      }),
    );
  }
}
