import type { Offer, Side } from '@forecourt/contracts';
import { figureOf } from './offer-words';

/** A counter that gives away more than the other side asks is a slip, which they could accept at once. */
export function counterProblem(amount: number, offer: Offer, side: Side): string | undefined {
  if (offer.amount === null) return undefined;
  if (side === 'business' && amount <= offer.amount)
    return `They already offer ${figureOf(offer)}. Ask for more, or accept it.`;
  if (side === 'buyer' && amount >= offer.amount)
    return `The dealer asks only ${figureOf(offer)}. Offer less, or accept it.`;
  return undefined;
}
