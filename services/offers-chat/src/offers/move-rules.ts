import { OFFER_TRANSITIONS, allowedMoves, type OfferMove } from '@forecourt/contracts';
import { conflict } from '@forecourt/platform';
import { offerChanged } from './deals';
import { stateOf } from './offer-views';
import type { OfferRecord } from './offer.records';

/** @param seenVersion The version that the dealer was looking at, if they said. */
export function assertDealerMay(move: OfferMove, offer: OfferRecord, seenVersion?: number): void {
  if (!allowedMoves(stateOf(offer), 'business').includes(move)) {
    const { to } = OFFER_TRANSITIONS[move];
    const reason =
      offer.status === to ? `is already ${to}` : `is ${offer.status}, so it cannot be ${to}`;
    throw conflict('move_not_allowed', `This offer ${reason}.`);
  }
  if (seenVersion !== undefined && seenVersion !== offer.version) throw offerChanged();
}
