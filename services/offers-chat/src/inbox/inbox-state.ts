import type { InboxFacts, Side } from '@forecourt/contracts';
import type { OfferRecord } from '../offers/offer.records';

/** What chat and the inbox keep on an offer. Changing it is no move, and leaves `version` alone. */
export interface InboxState {}

export const newInboxState = (): InboxState => ({});

export function inboxFactsFor(_reader: Side, offer: OfferRecord): InboxFacts {
  return { messageCount: offer.messageCount };
}
