import type { InboxFacts } from './inbox';

export const OFFER_STATUSES = ['active', 'accepted', 'rejected', 'closed'] as const;
export type OfferStatus = (typeof OFFER_STATUSES)[number];

export const SIDES = ['business', 'buyer'] as const;
export type Side = (typeof SIDES)[number];

export interface Offer extends InboxFacts {
  id: string;
  vehicleId: string;
  businessId: string;
  amount: number;
  currency: string;
  status: OfferStatus;
  /** Whose turn it is; null unless the offer is active. */
  action: Side | null;
  version: number;
  expiresAt: string | null;
  createdAt: string;
  updatedAt: string;
  /** The car and its dealership as they stood when the offer was made. */
  vehicle: { title: string; askingPrice: number | null; photoUrl: string | null };
  dealershipName: string;
  buyer: { id: string; fullName: string; email: string; phoneNumber: string | null };
}

export interface NegotiationWireTypes {
  Offer: Offer;
}

interface Transition {
  from: OfferStatus;
  to: OfferStatus;
  /** `turn` is whichever side the offer is waiting for. */
  by: Side | 'turn';
}

/** The one table behind the server's decisions and the screens' buttons. */
export const OFFER_TRANSITIONS = {
  accept: { from: 'active', to: 'accepted', by: 'turn' },
  reject: { from: 'active', to: 'rejected', by: 'turn' },
  close: { from: 'accepted', to: 'closed', by: 'business' },
} as const satisfies Record<string, Transition>;

export type OfferMove = keyof typeof OFFER_TRANSITIONS;

export function allowedMoves(offer: Pick<Offer, 'status' | 'action'>, side: Side): OfferMove[] {
  return (Object.keys(OFFER_TRANSITIONS) as OfferMove[]).filter((move) => {
    const { from, by } = OFFER_TRANSITIONS[move];
    return offer.status === from && side === (by === 'turn' ? offer.action : by);
  });
}
