import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Dispatcher } from 'undici';
import { DEADLINE_MS, waitAtMost } from '../request-context';
import { Discovery, type Lookup } from './discovery';
import { NotSentError, digest, isBrokenConnection, type Call, type Replica } from './replica';

/** Just past the deadline, for a service too stuck to report it. */
export const RESPONSE_TIMEOUT_MS = DEADLINE_MS + 500;

export interface RoutedCall extends Call {
  /** Whether it does no harm to arrive twice. True of a GET or HEAD unless this says otherwise. */
  repeatable?: boolean;
  /** The name of the replica to try first, even if it has just failed. */
  replica?: string;
  /** Calls with the same key go to the same replica, whoever makes them. */
  key?: string;
}

/** Spreads calls over the replicas of one process, and avoids those that fail. */
export class Replicas {
  private readonly origins: Discovery[];
  private nextIndex = 0;

  /** @param addresses Origins, separated by commas. */
  constructor(
    readonly addresses: string,
    lookUp?: Lookup,
  ) {
    this.origins = addresses.split(',').map((origin) => new Discovery(new URL(origin), lookUp));
  }

  request(call: RoutedCall): Promise<Dispatcher.ResponseData> {
    return this.deliver(call, async (replica, waitMs, reachMs) => {
      if (!(call.body instanceof Readable)) return replica.request({ ...call, waitMs });
      // A stream can be sent only once, and may take minutes, so the replica is probed first.
      await replica.probe(reachMs);
      return replica.request(call);
    });
  }

  /** Reads the whole answer within `waitMs`. */
  async json(call: RoutedCall): Promise<{ status: number; body: unknown }> {
    const deadline = Date.now() + call.waitMs;
    const { statusCode, body } = await this.request(call);
    const data = await waitAtMost(deadline - Date.now(), body.json(), () => {
      body.destroy();
      throw new Error('The answer did not end in time');
    });
    return { status: statusCode, body: data };
  }

  /** Opens a WebSocket's connection. */
  upgrade(call: RoutedCall): Promise<Dispatcher.UpgradeData> {
    return this.deliver(call, (replica, waitMs) => replica.upgrade({ ...call, waitMs }));
  }

  /** Asks every replica at once whether it answers 200. */
  async anyAnswersOk(call: Call): Promise<boolean> {
    const askAll = async (origin: Discovery) => {
      await (origin.replicas.length > 0 ? origin.refreshIfStale() : origin.refresh());
      return Promise.any(
        origin.replicas.map(async (replica) => {
          const { statusCode, body } = await replica.request(call);
          await body.dump();
          if (statusCode !== 200) throw new Error(`It answered ${statusCode}`);
          return true;
        }),
      );
    };
    const isOk = Promise.any(this.origins.map(askAll)).catch(() => false);
    return waitAtMost(call.waitMs, isOk, () => false);
  }

  private async deliver<Answer>(
    call: RoutedCall,
    send: (replica: Replica, waitMs: number, reachMs: number) => Promise<Answer>,
  ): Promise<Answer> {
    const deadline = Date.now() + call.waitMs;
    const reachBy = Math.min(deadline, Date.now() + RESPONSE_TIMEOUT_MS);
    const excluded = new Set<Replica>();
    // Once only, so that a request that crashes its replica does not take them all.
    let mayRepeat = call.repeatable ?? ['GET', 'HEAD'].includes(call.method ?? 'GET');
    let failure: unknown;

    await Promise.all(this.origins.map((origin) => origin.refreshIfStale()));
    for (;;) {
      // Node must have looked at its connections, or it would write to one that is already closed.
      await nextTurn();
      const replica = await this.find(call, excluded, reachBy);
      if (!replica || Date.now() >= reachBy) break;
      try {
        return await send(replica, deadline - Date.now(), reachBy - Date.now());
      } catch (error) {
        failure = error;
        if (error instanceof NotSentError) {
          // One that was only slow gets another try after the others.
          if (!error.timedOut) excluded.add(replica);
        } else if (mayRepeat && isBrokenConnection(error)) {
          mayRepeat = false;
          excluded.add(replica);
        } else {
          throw error;
        }
      }
    }
    const cause = failure ?? this.origins.find((origin) => origin.failure)?.failure;
    throw new Error(`No replica of ${this.addresses} could be reached`, { cause });
  }

  /** Asks DNS before giving up, since the replica that is needed may be new. */
  private async find(call: RoutedCall, excluded: Set<Replica>, by: number) {
    const isNameKnown = !call.replica || this.all.some(({ name }) => name === call.replica);
    if (!isNameKnown || this.all.every((replica) => excluded.has(replica))) {
      const refreshed = Promise.all(this.origins.map((origin) => origin.refresh()));
      await waitAtMost<unknown>(by - Date.now(), refreshed, () => undefined);
    }
    const candidates = this.all.filter((replica) => !excluded.has(replica));
    return candidates.find(({ name }) => name === call.replica) ?? this.choose(candidates, call);
  }

  private choose(candidates: Replica[], { key }: RoutedCall): Replica | undefined {
    const answering = candidates.filter(({ failedAt }) => !failedAt);
    if (answering.length === 0) return candidates.sort((a, b) => a.failedAt - b.failedAt)[0];
    for (const replica of candidates) replica.probeIfDue();
    if (!key) return answering[this.nextIndex++ % answering.length];
    // Rendezvous hashing: a replica that comes or goes moves only its own share of the keys.
    const rank = ({ name }: Replica) => digest(`${name} ${key}`);
    return answering.reduce((best, replica) => (rank(replica) > rank(best) ? replica : best));
  }

  private get all(): Replica[] {
    return this.origins.flatMap(({ replicas }) => replicas);
  }
}
