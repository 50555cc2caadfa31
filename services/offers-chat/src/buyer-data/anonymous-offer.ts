// What is left of a deleted buyer's offer, decided without any I/O. The dealer's and the
// operator's words go with the buyer's, since they may repeat a name, a number or a home address.
import { ERASED } from '@forecourt/contracts';
import { stateWith } from '../core/inbox-state';
import type { OfferRecord } from '../core/offer.record';

export function anonymousOffer(offer: OfferRecord) {
  const { history, dispute, inbox, messageCount, status } = offer;
  return {
    erasedAt: new Date(),
    buyer: { fullName: ERASED.name, email: '', phoneNumber: null },
    history: history.map((entry) => ({ ...entry, note: null })),
    dispute: dispute && {
      ...dispute,
      reason: ERASED.words,
      resolution: dispute.resolution && { ...dispute.resolution, note: ERASED.words },
    },
    inbox: stateWith(offer, {
      lastMessage: inbox.lastMessage && { ...inbox.lastMessage, preview: ERASED.words },
      lastSeen: { ...inbox.lastSeen, business: messageCount },
      // Nobody is left to answer, but a held vehicle waits for the dealer to close or cancel.
      needsReply: status === 'accepted',
    }),
  } satisfies Partial<OfferRecord>;
}
