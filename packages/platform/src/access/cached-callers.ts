import type { AccessChange, Caller, TokenClaims } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { InternalClient } from '../core';
import { Every } from '../timers';
import { CallerSource } from './caller-source';

const POLL_MS = 500;

/** Auth lists each change for longer than this, so none is missed within it. */
const TRUSTED_FOR_MS = 5000;

/** Asking again also tells auth that the session is still in use. */
const CACHED_FOR_MS = 5 * 60_000;

export type Affected = (claims: TokenClaims) => boolean;

/** Caches auth's answers, and drops them as soon as auth reports a change. */
@Injectable()
export class CachedCallers extends CallerSource {
  private readonly answers = new LRUCache<string, { claims: TokenClaims; caller: Caller }>({
    max: 50_000,
    ttl: CACHED_FOR_MS,
  });
  private readonly listeners: ((affected: Affected) => void)[] = [];
  private readonly lookupsInFlight = new Set<{ claims: TokenClaims; outdated: boolean }>();
  private seenChangeIds = new Set<string>();
  private lastPolledAt = -Infinity;

  constructor(private readonly internal: InternalClient) {
    super();
  }

  override cached(claims: TokenClaims): Caller | undefined {
    return this.isCacheTrusted() ? this.answers.get(keyOf(claims))?.caller : undefined;
  }

  async resolve(claims: TokenClaims): Promise<Caller | null> {
    const lookup = { claims, outdated: false };
    this.lookupsInFlight.add(lookup);
    const caller = await this.internal
      .call('resolveCaller', claims)
      .finally(() => this.lookupsInFlight.delete(lookup));

    // The answer may have been read just before a change that has already been acted on.
    if (lookup.outdated) return this.resolve(claims);
    if (caller) this.answers.set(keyOf(claims), { claims, caller });
    else this.answers.delete(keyOf(claims));
    return caller;
  }

  /** For holders of long-lived connections, which must authorize the affected callers again. */
  onChange(listener: (affected: Affected) => void): void {
    this.listeners.push(listener);
  }

  private isCacheTrusted(): boolean {
    return performance.now() - this.lastPolledAt < TRUSTED_FOR_MS;
  }

  @Every(POLL_MS)
  async poll(): Promise<void> {
    const askedAt = performance.now();
    const changes = await this.internal.call('recentAccessChanges', null);
    const unseen = changes.filter(({ id }) => !this.seenChangeIds.has(id));

    if (!this.isCacheTrusted()) this.forget(() => true);
    else if (unseen.length > 0) this.forget(affectedBy(unseen));

    this.seenChangeIds = new Set(changes.map(({ id }) => id));
    this.lastPolledAt = askedAt;
  }

  private forget(affected: Affected): void {
    for (const [key, { claims }] of [...this.answers]) {
      if (affected(claims)) this.answers.delete(key);
    }
    for (const lookup of this.lookupsInFlight) lookup.outdated ||= affected(lookup.claims);
    for (const listener of this.listeners) listener(affected);
  }
}

const keyOf = ({ sid, bid = '' }: TokenClaims) => `${sid}:${bid}`;

function affectedBy(changes: AccessChange[]): Affected {
  const sessions = new Set(changes.map(({ sessionId }) => sessionId));
  const dealerships = new Set(changes.map(({ businessId }) => businessId));
  return ({ sid, bid }) => sessions.has(sid) || (bid !== undefined && dealerships.has(bid));
}
