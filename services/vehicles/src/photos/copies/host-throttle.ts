import { DAY_MS, HOUR_MS } from '@forecourt/contracts';
import { fromNow } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import pLimit, { type LimitFunction } from 'p-limit';
import { OutboundError } from '../../outbound';
import { HostStore, SLOTS_PER_HOST, type Backoff } from './host-store';

const REQUESTS_PER_WORKER = 8;
const PAUSE_MS = 100;
/** Fewer may be faults of single addresses, for which the host's other dealers should not wait. */
const FAULTS_BEFORE_BACKOFF = 5;
const BACKOFF_MS = { first: 15_000, longest: HOUR_MS, longestRequested: DAY_MS };

/** Whether a failure is the host's, and may pass, as opposed to the address's own. */
export function isHostFault(error: unknown): error is OutboundError {
  if (!(error instanceof OutboundError) || error.isFinal) return false;
  const { status } = error;
  return status === undefined || status >= 500 || status === 408 || status === 429;
}

export class HostBackoffError extends Error {
  constructor(readonly until: Date) {
    super('The host is being left alone');
  }
}

/** Spaces out the requests to each host, and backs off from one that fails or asks for it. */
@Injectable()
export class HostThrottle {
  /** Keeps this worker's requests in order, so that only the next ones ask MongoDB for a slot. */
  private readonly hostQueues = new Map<string, { limit: LimitFunction; size: number }>();
  private readonly workerLimit = pLimit(REQUESTS_PER_WORKER);

  constructor(private readonly store: HostStore) {}

  /** Waits for a slot at the host. Throws `HostBackoffError` instead of waiting out a backoff. */
  async run<Result>(
    host: string,
    request: () => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    const queue = this.hostQueues.get(host) ?? { limit: pLimit(SLOTS_PER_HOST), size: 0 };
    this.hostQueues.set(host, queue);
    queue.size += 1;
    try {
      return await queue.limit(async () => {
        // The host's slot comes first, so that waiting for a slow host takes no place in the worker.
        const slot = await this.waitForSlot(host, signal);
        return slot
          .hold(() => this.workerLimit(() => this.send(host, request)))
          .finally(() => slot.save({ until: fromNow(PAUSE_MS) }).catch(() => undefined));
      });
    } finally {
      queue.size -= 1;
      if (queue.size === 0) this.hostQueues.delete(host);
    }
  }

  private async waitForSlot(host: string, signal?: AbortSignal) {
    for (;;) {
      signal?.throwIfAborted();
      await this.assertNoBackoff(host);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const slot = await this.store.takeSlot(host);
      if (slot) return slot;
    }
  }

  private async send<Result>(host: string, request: () => Promise<Result>): Promise<Result> {
    const { faultsInARow } = await this.assertNoBackoff(host);
    const clearFaults = async () => {
      if (faultsInARow > 0)
        await this.store.saveBackoff(host, { faultsInARow: 0, until: new Date() });
    };
    const result = await request().catch(async (error: unknown) => {
      await (isHostFault(error) ? this.countFault(host, error) : clearFaults());
      throw error;
    });
    await clearFaults();
    return result;
  }

  private async assertNoBackoff(host: string): Promise<Backoff> {
    const backoff = await this.store.backoffOf(host);
    if (backoff.until > new Date()) throw new HostBackoffError(backoff.until);
    return backoff;
  }

  private async countFault(host: string, { status, retryAfterMs }: OutboundError): Promise<void> {
    const faultsInARow = (await this.store.backoffOf(host)).faultsInARow + 1;
    const { first, longest, longestRequested } = BACKOFF_MS;
    const excess = faultsInARow - FAULTS_BEFORE_BACKOFF;
    const earned = excess < 0 ? 0 : Math.min(first * 2 ** excess, longest);
    const requested = Math.min(retryAfterMs ?? (status === 429 ? first : 0), longestRequested);
    await this.store.saveBackoff(host, {
      faultsInARow,
      until: fromNow(Math.max(earned, requested)),
    });
  }
}
