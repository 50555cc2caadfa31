import type { BuyerMove, Offer } from '@forecourt/contracts';
import { formatOfferAmount } from '../../shared/offer/offer-labels';

export interface MovePrompt {
  move: BuyerMove;
  label: string;
  isMain?: boolean;
  consequence: (offer: Offer) => string;
  asksFor?: 'amount' | 'reason';
  submitLabel: string;
}

/** In the order shown. Which ones an offer gets is decided by `allowedMoves`. */
export const MOVE_PROMPTS: MovePrompt[] = [
  {
    move: 'offer',
    label: 'Make an offer',
    isMain: true,
    consequence: () => 'If the dealer accepts, the car is held for you.',
    asksFor: 'amount',
    submitLabel: 'Send offer',
  },
  {
    move: 'accept',
    label: 'Accept',
    isMain: true,
    consequence: (offer) =>
      `The car will be held for you at ${formatOfferAmount(offer)}. You pay the dealer directly.`,
    submitLabel: 'Accept offer',
  },
  {
    move: 'counter',
    label: 'Counter',
    consequence: (offer) => `Your figure replaces the dealer’s ${formatOfferAmount(offer)}.`,
    asksFor: 'amount',
    submitLabel: 'Send counter-offer',
  },
  {
    move: 'reject',
    label: 'Reject',
    consequence: (offer) => `Turning down ${formatOfferAmount(offer)} ends this negotiation.`,
    submitLabel: 'Reject offer',
  },
  {
    move: 'withdraw',
    label: 'Withdraw',
    consequence: () => 'The dealer will no longer expect to hear from you about this car.',
    submitLabel: 'Yes, withdraw',
  },
  {
    move: 'dispute',
    label: 'Dispute',
    consequence: () =>
      'The marketplace operator will read the history and the chat, then restore, close or cancel the deal. That decision is final.',
    asksFor: 'reason',
    submitLabel: 'Open dispute',
  },
];
