import type { Caller, TokenClaims } from '@forecourt/contracts';
import { unauthenticated } from '../core';
import { refusalFor, type AccessRule } from './access-rule';

/** Says who is behind a session. Auth reads its database; the other services ask auth. */
export abstract class CallerSource {
  /** Null when the session has ended or may no longer act for that dealership. */
  abstract resolve(claims: TokenClaims): Promise<Caller | null>;

  /** An earlier answer that is still good, if there is one. */
  cached?(claims: TokenClaims): Caller | undefined;

  async resolveOrRefuse(claims: TokenClaims): Promise<Caller> {
    const caller = await this.resolve(claims);
    if (caller) return caller;
    throw unauthenticated(claims.isApiKey && 'This API key is wrong or no longer valid.');
  }

  async authorize(claims: TokenClaims, rule: AccessRule): Promise<Caller> {
    // A refusal is never served from memory, so that an approval counts at once.
    // Nor is a route that makes lasting access, which a session that has just ended must not reach.
    const known = 'recentLogin' in rule ? undefined : this.cached?.(claims);
    if (known && !refusalFor(known, rule)) return known;

    const caller = await this.resolveOrRefuse(claims);
    const refusal = refusalFor(caller, rule);
    if (refusal) throw refusal;
    return caller;
  }
}
