import { formatCount, type SavedCard, type Wallet } from '@forecourt/contracts';
import { formatMoney } from '../../shared/format';

export function describeCard({ brand, last4, expMonth, expYear }: SavedCard): string {
  const name = brand.charAt(0).toUpperCase() + brand.slice(1);
  return `${name} ending in ${last4}, expires ${String(expMonth).padStart(2, '0')}/${expYear}`;
}

export function describeGroupPrice(
  { dealerships, price }: NonNullable<Wallet['group']>,
  currency: string,
): string {
  if (price === null) return 'The operator has set no price for groups, so none is invoiced.';
  const money = (amount: number) => formatMoney({ amount, currency });
  const sum = Math.round(price * dealerships * 100) / 100;
  return `Invoiced on the first of each month: ${formatCount(dealerships, 'approved dealership')} at ${money(price)}, which is ${money(sum)}.`;
}
