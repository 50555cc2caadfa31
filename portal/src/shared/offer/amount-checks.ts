import { highAmountQuestion, type Offer, type Side } from '@forecourt/contracts';
import { formatOfferAmount } from './offer-labels';

/** What to ask before this figure is sent on the offer, if it looks like a typo. */
export const highAmountWarning = (
  amount: number | null | undefined,
  { vehicle, currency }: Offer,
) => (amount ? highAmountQuestion({ amount, askingPrice: vehicle.askingPrice, currency }) : null);

/** A counter that gives away more than the other side asks is a slip, which they could accept at once. */
export function validateCounter(amount: number, offer: Offer, side: Side): string | undefined {
  if (offer.amount === null) return undefined;
  if (side === 'business' && amount <= offer.amount)
    return `They already offer ${formatOfferAmount(offer)}. Ask for more, or accept it.`;
  if (side === 'buyer' && amount >= offer.amount)
    return `The dealer asks only ${formatOfferAmount(offer)}. Offer less, or accept it.`;
  return undefined;
}
