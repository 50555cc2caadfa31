import { DAY_MS, HOUR_MS } from '@forecourt/contracts';
import { WorkQueue } from '@forecourt/platform';
import { OutboundError } from '../../outbound';

const AT_ONCE_PER_HOST = 2;
const AT_ONCE_IN_ALL = 8;
const PAUSE_MS = 100;
/** Fewer may be faults of single addresses, for which the host's other dealers should not wait. */
const FAULTS_BEFORE_REST = 5;
const REST_MS = { first: 15_000, longest: HOUR_MS };
const LONGEST_ASKED_REST_MS = DAY_MS;

/** For tasks that hold no memory while they wait. */
export const queueOf = (atOnce: number) => new WorkQueue({ atOnce, waitingBytes: 0, full: '' });

/** Whether a failure is the host's, and may pass, as opposed to the address's own. */
export function isHostFault(error: unknown): error is OutboundError {
  if (!(error instanceof OutboundError) || error.isFinal) return false;
  const { status } = error;
  return status === undefined || status >= 500 || status === 408 || status === 429;
}

export class HostResting extends Error {
  constructor(readonly until: Date) {
    super('The host is being left alone');
  }
}

interface Host {
  queue: WorkQueue;
  visitors: number;
  faultsInARow: number;
  restsUntil: number;
}

/** Spaces out the requests to each host, and leaves alone one that fails or asks for it. */
export class PoliteHosts {
  private readonly hosts = new Map<string, Host>();
  private readonly everywhere = queueOf(AT_ONCE_IN_ALL);

  /** Waits for a turn at the host. Throws HostResting in place of waiting out a rest. */
  async visit<Result>(name: string, request: () => Promise<Result>): Promise<Result> {
    const host = this.hosts.get(name) ?? newHost();
    this.hosts.set(name, host);
    host.visitors += 1;
    try {
      // The host's turn comes first, so that those who wait for a slow one hold no other place.
      return await host.queue.run(0, () => this.takeTurn(host, request));
    } finally {
      host.visitors -= 1;
      const isAtEase = host.faultsInARow === 0 && host.restsUntil <= Date.now();
      if (host.visitors === 0 && isAtEase) this.hosts.delete(name);
    }
  }

  private async takeTurn<Result>(host: Host, request: () => Promise<Result>): Promise<Result> {
    refuseWhileResting(host);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    return this.everywhere.run(0, async () => {
      refuseWhileResting(host);
      try {
        const result = await request();
        host.faultsInARow = 0;
        return result;
      } catch (error) {
        if (isHostFault(error)) noteFault(host, error);
        else host.faultsInARow = 0;
        throw error;
      }
    });
  }
}

function newHost(): Host {
  return { queue: queueOf(AT_ONCE_PER_HOST), visitors: 0, faultsInARow: 0, restsUntil: 0 };
}

function refuseWhileResting({ restsUntil }: Host): void {
  if (restsUntil > Date.now()) throw new HostResting(new Date(restsUntil));
}

function noteFault(host: Host, { status, retryAfterMs }: OutboundError): void {
  host.faultsInARow += 1;
  const excess = host.faultsInARow - FAULTS_BEFORE_REST;
  const backoff = excess < 0 ? 0 : Math.min(REST_MS.first * 2 ** excess, REST_MS.longest);
  const asked = Math.min(
    retryAfterMs ?? (status === 429 ? REST_MS.first : 0),
    LONGEST_ASKED_REST_MS,
  );
  host.restsUntil = Math.max(host.restsUntil, Date.now() + Math.max(backoff, asked));
}
