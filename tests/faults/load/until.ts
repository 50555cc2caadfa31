import { setTimeout as delay } from 'node:timers/promises';
import { Interrupted } from './ledger';

/** Waits for work in the background. A user who is tired of waiting starts afresh. */
export async function until(isDone, patienceMs = 10_000) {
  const giveUpAt = Date.now() + patienceMs;
  while (!(await isDone())) {
    if (Date.now() > giveUpAt) throw new Interrupted();
    await delay(250);
  }
}
