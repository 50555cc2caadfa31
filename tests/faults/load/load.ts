import { setTimeout as delay } from 'node:timers/promises';
import { access } from './access';
import { deals } from './deals';
import { Interrupted } from './ledger';
import { messages } from './messages';
import { payments } from './payments';
import { syncs } from './syncs';

const KINDS_OF_WORK = { syncs, deals, messages, payments, access };

/**
 * One user for each kind of work, who does a round of it, pauses and does the next. So the load is
 * bounded whatever becomes of the marketplace.
 */
export class Load {
  isStopping = false;
  users = [];

  static async start(deployment, ledger) {
    const load = new Load();
    for (const [name, prepare] of Object.entries(KINDS_OF_WORK)) {
      const work = await prepare(deployment, ledger);
      load.users.push({ name, work, lastWholeRoundFrom: 0 });
    }
    load.finished = Promise.all(load.users.map((user) => load.repeat(user)));
    // It is awaited when the load stops.
    load.finished.catch(() => undefined);
    return load;
  }

  /** The kinds of work that have not been done from start to end since then. */
  stalledSince(time) {
    return this.users.filter((user) => user.lastWholeRoundFrom < time).map(({ name }) => name);
  }

  async stop() {
    this.isStopping = true;
    await this.finished;
  }

  async dispose() {
    await this.stop().finally(() => Promise.all(this.users.map(({ work }) => work.close?.())));
  }

  async repeat(user) {
    for (let number = 1; !this.isStopping; number += 1) {
      const startedAt = Date.now();
      try {
        await user.work.round(number);
        user.lastWholeRoundFrom = startedAt;
      } catch (error) {
        if (!(error instanceof Interrupted)) throw error;
      }
      await delay(user.work.pauseMs);
    }
  }
}
