// What is left of a deleted buyer's records, decided without any I/O. The dealer's and the
// operator's words go with the buyer's, since they may repeat a name, a number or a home address.
import { ERASED } from '@forecourt/contracts';
import { stateWith } from '../inbox/inbox-state';
import type { LeadRecord } from '../leads/lead.record';
import type { OfferRecord } from '../offers/offer.records';
import { BUYER_IS_GONE } from '../offers/refusals';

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
      // Nobody is left to answer, but a held car waits for the dealer to close or cancel.
      needsReply: status === 'accepted',
    }),
  } satisfies Partial<OfferRecord>;
}

export function anonymousLead({ content, status }: LeadRecord) {
  const customer = { name: ERASED.name, email: '', phoneNumber: null };
  return {
    isErased: true,
    content: { ...content, customer, comments: [] },
    ...(status !== 'sent' && { status: 'failed', reason: BUYER_IS_GONE }),
  } satisfies Partial<LeadRecord>;
}
