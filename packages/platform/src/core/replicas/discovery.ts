import { lookup } from 'node:dns/promises';
import { waitAtMost } from '../request-context';
import { Replica } from './replica';

const FRESH_MS = 2000;
/** After this long an address may be another process's, so a request waits briefly for DNS. */
const STALE_MS = 10_000;
const BRIEF_WAIT_MS = 250;

export type Lookup = (hostname: string) => Promise<string[]>;

const systemLookup: Lookup = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

/** The replicas behind one origin: one for each address of its host name. */
export class Discovery {
  /** Why DNS last gave no answer. */
  failure?: unknown;
  private byAddress = new Map<string, Replica>();
  private resolvedAt = 0;
  private resolving?: Promise<void>;

  constructor(
    private readonly origin: URL,
    private readonly lookUp: Lookup = systemLookup,
  ) {}

  get replicas(): Replica[] {
    return [...this.byAddress.values()];
  }

  /** Asks DNS again if it is time to, mostly in the background. */
  async refreshIfStale(): Promise<void> {
    const age = Date.now() - this.resolvedAt;
    if (age < FRESH_MS) return;
    const resolving = this.refresh();
    if (age > STALE_MS) await waitAtMost(BRIEF_WAIT_MS, resolving, () => undefined);
  }

  refresh(): Promise<void> {
    return (this.resolving ??= this.ask().finally(() => {
      this.resolvedAt = Date.now();
      this.resolving = undefined;
    }));
  }

  private async ask(): Promise<void> {
    try {
      const addresses = new Set(await this.lookUp(this.origin.hostname.replace(/^\[|\]$/g, '')));
      const known = this.byAddress;
      this.byAddress = new Map(
        [...addresses].map((at) => [at, known.get(at) ?? new Replica(this.origin, at)]),
      );
      for (const [address, replica] of known) if (!addresses.has(address)) replica.retire();
    } catch (error) {
      // The last answer stands.
      this.failure = error;
    }
  }
}
