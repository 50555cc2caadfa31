import { fromCents, toCents, type Offer } from '@forecourt/contracts';
import { formatMoney } from '../format';

export function compareWithAsking({ amount, currency, vehicle }: Offer): string {
  const { askingPrice } = vehicle;
  if (!askingPrice) return 'No asking price';

  const difference = fromCents(toCents(amount) - toCents(askingPrice));
  if (difference === 0) return 'The full asking price';

  const gap = formatMoney({ amount: Math.abs(difference), currency });
  const asking = formatMoney({ amount: askingPrice, currency });
  return `${gap} ${difference < 0 ? 'below' : 'above'} the ${asking} asked`;
}
