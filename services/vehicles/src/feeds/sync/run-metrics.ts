import { Counter } from 'prom-client';
import type { FeedRunRecord } from '../shared/run.records';

const OUTCOMES = [
  'applied',
  'preview',
  'held',
  'undone',
  'failed',
  'set_aside',
  'interrupted',
  'given_up',
];

const runs = new Counter({
  name: 'forecourt_feed_runs_total',
  help: "Feed runs by how they stopped. `failed` is the feed's fault; `interrupted` and `given_up` are ours.",
  labelNames: ['outcome'],
});
// A series that first appears at 1 shows no increase.
for (const outcome of OUTCOMES) runs.inc({ outcome }, 0);

export const outcomeOf = ({ status, isSetAside }: FeedRunRecord) =>
  isSetAside ? 'set_aside' : status;

export const countRun = (outcome: ReturnType<typeof outcomeOf> | 'interrupted' | 'given_up') =>
  runs.inc({ outcome });
