import { fromCents, toCents, type Offer } from '@forecourt/contracts';
import { formatMoney } from '../format';

type Figures = Pick<Offer, 'amount' | 'currency' | 'vehicle'>;

export function compareWithAsking(offer: Figures): string {
  const { askingPrice, firstAskingPrice } = offer.vehicle;
  if (!firstAskingPrice || firstAskingPrice === askingPrice) return describeGap(offer);
  const first = formatMoney({ amount: firstAskingPrice, currency: offer.currency });
  return `${describeGap(offer)} (was ${first})`;
}

function describeGap({ amount, currency, vehicle }: Figures): string {
  const { askingPrice } = vehicle;
  if (!askingPrice) return 'No asking price';
  const asking = formatMoney({ amount: askingPrice, currency });
  if (amount === null) return `No offer yet on the ${asking} asked`;

  const difference = fromCents(toCents(amount) - toCents(askingPrice));
  if (difference === 0) return 'The full asking price';

  const gap = formatMoney({ amount: Math.abs(difference), currency });
  return `${gap} ${difference < 0 ? 'below' : 'above'} the ${asking} asked`;
}
