import { highAmountQuestion, type Offer, type Side } from '@forecourt/contracts';
import { figureOf } from './offer-words';

/** What to ask before this figure is sent on the offer, if it looks like a typo. */
export const questionAbout = (amount: number | null | undefined, { vehicle, currency }: Offer) =>
  amount ? highAmountQuestion({ amount, askingPrice: vehicle.askingPrice, currency }) : null;

/** A counter that gives away more than the other side asks is a slip, which they could accept at once. */
export function counterProblem(amount: number, offer: Offer, side: Side): string | undefined {
  if (offer.amount === null) return undefined;
  if (side === 'business' && amount <= offer.amount)
    return `They already offer ${figureOf(offer)}. Ask for more, or accept it.`;
  if (side === 'buyer' && amount >= offer.amount)
    return `The dealer asks only ${figureOf(offer)}. Offer less, or accept it.`;
  return undefined;
}
