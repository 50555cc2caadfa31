import { SYSTEM_ACTOR, type Actor, type Mover } from '@forecourt/contracts';
import { actorOf } from '@forecourt/platform';
import type { HistoryEntry } from './offer.record';
import { sideOf, type Party } from './offers.collection';

export interface Author {
  by: Mover;
  actor: Actor;
}

export const authorOf = (party: Party) => ({ by: sideOf(party), actor: actorOf(party) });

/** @param actor Whoever brought the move about. */
export const bySystem = (actor = SYSTEM_ACTOR): Author => ({ by: 'system', actor });

export const BY_RULE: Author = { by: 'business', actor: SYSTEM_ACTOR };

export interface Terms {
  /** A new amount, which replaces the earlier one. */
  amountCents?: number | null;
  note?: string;
}

export function newEntry<Move extends HistoryEntry['move']>(
  move: Move,
  { by, actor }: Author,
  { amountCents = null, note }: Terms,
): HistoryEntry & { move: Move } {
  const automatic = by === 'system' || actor.kind === 'system';
  const at = new Date();
  const key = actor.keyId ? { keyId: actor.keyId } : {};
  return { move, by, automatic, actorId: actor.id, ...key, amountCents, note: note ?? null, at };
}
