import type { AccessChange, Caller, TokenClaims } from '@forecourt/contracts';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { InternalClient, Poller } from '../core';
import { CallerSource } from './caller-source';

const POLL_MS = 500;

/** Auth lists each change for longer than this, so none is missed within it. */
const TRUSTED_FOR_MS = 5000;

/** Asking again also tells auth that the session is still in use. */
const REMEMBERED_FOR_MS = 5 * 60_000;

export type Affected = (claims: TokenClaims) => boolean;

/** Remembers auth's answers, and forgets them as soon as auth reports a change. */
@Injectable()
export class CachedCallers extends CallerSource implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly answers = new LRUCache<string, { claims: TokenClaims; caller: Caller }>({
    max: 50_000,
    ttl: REMEMBERED_FOR_MS,
  });
  private readonly poller = new Poller('Following access changes', POLL_MS, () => this.poll());
  private readonly listeners: ((affected: Affected) => void)[] = [];
  private readonly questionsInFlight = new Set<{ claims: TokenClaims; outdated: boolean }>();
  private seenChangeIds = new Set<string>();
  private lastHeardAt = -Infinity;

  constructor(private readonly internal: InternalClient) {
    super();
  }

  override remembered(claims: TokenClaims): Caller | undefined {
    return this.inTouch() ? this.answers.get(keyOf(claims))?.caller : undefined;
  }

  async resolve(claims: TokenClaims): Promise<Caller | null> {
    const question = { claims, outdated: false };
    this.questionsInFlight.add(question);
    const caller = await this.internal
      .call('resolveCaller', claims)
      .finally(() => this.questionsInFlight.delete(question));

    // The answer may have been read just before a change that has already been acted on.
    if (question.outdated) return this.resolve(claims);
    if (caller) this.answers.set(keyOf(claims), { claims, caller });
    else this.answers.delete(keyOf(claims));
    return caller;
  }

  /** For holders of long-lived connections, which must admit the affected callers again. */
  onChange(listener: (affected: Affected) => void): void {
    this.listeners.push(listener);
  }

  onApplicationBootstrap(): void {
    this.poller.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.poller.stop();
  }

  private inTouch(): boolean {
    return performance.now() - this.lastHeardAt < TRUSTED_FOR_MS;
  }

  private async poll(): Promise<void> {
    const askedAt = performance.now();
    const changes = await this.internal.call('recentAccessChanges', null);
    const unseen = changes.filter(({ id }) => !this.seenChangeIds.has(id));

    if (!this.inTouch()) this.forget(() => true);
    else if (unseen.length > 0) this.forget(affectedBy(unseen));

    this.seenChangeIds = new Set(changes.map(({ id }) => id));
    this.lastHeardAt = askedAt;
  }

  private forget(affected: Affected): void {
    for (const [key, { claims }] of [...this.answers]) {
      if (affected(claims)) this.answers.delete(key);
    }
    for (const question of this.questionsInFlight) question.outdated ||= affected(question.claims);
    for (const listener of this.listeners) listener(affected);
  }
}

const keyOf = ({ sid, bid = '' }: TokenClaims) => `${sid}:${bid}`;

function affectedBy(changes: AccessChange[]): Affected {
  const sessions = new Set(changes.map(({ sessionId }) => sessionId));
  const dealerships = new Set(changes.map(({ businessId }) => businessId));
  return ({ sid, bid }) => sessions.has(sid) || (bid !== undefined && dealerships.has(bid));
}
