import type { OfferRecord } from '../core/offer.record';

/**
 * A sale is credited to its assignee. So only an owner or manager reassigns a closed deal, or one
 * that a colleague has brought to an agreement.
 */
export function needsManagerToAssign(offer: OfferRecord, personId: string): boolean {
  if (offer.closedAt) return true;
  const isAgreed = offer.status === 'accepted' || offer.status === 'conflict';
  const lastByStaff = offer.history.findLast(
    ({ by, automatic, move }) =>
      by === 'business' && !automatic && (move === 'accept' || move === 'counter'),
  );
  const holderId = offer.inbox.assigneeId ?? lastByStaff?.actorId ?? null;
  return isAgreed && ![null, personId].includes(holderId);
}
