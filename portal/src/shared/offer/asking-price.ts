import { fromCents, toCents, type Offer } from '@forecourt/contracts';
import { formatMoney } from '../format';

export function compareWithAsking({
  amount,
  currency,
  vehicle,
}: Pick<Offer, 'amount' | 'currency' | 'vehicle'>): string {
  const { askingPrice } = vehicle;
  if (!askingPrice) return 'No asking price';
  const asking = formatMoney({ amount: askingPrice, currency });
  if (amount === null) return `No offer yet on the ${asking} asked`;

  const difference = fromCents(toCents(amount) - toCents(askingPrice));
  if (difference === 0) return 'The full asking price';

  const gap = formatMoney({ amount: Math.abs(difference), currency });
  return `${gap} ${difference < 0 ? 'below' : 'above'} the ${asking} asked`;
}
