import {
  formatCount,
  hasEnded,
  type SavedCard,
  type Subscription,
  type Wallet,
} from '@forecourt/contracts';
import { formatDay, formatMoney } from '../../shared/format';
import type { BadgeProps } from '../../shared/ui/Badge';

export function describeCard({ brand, last4, expMonth, expYear }: SavedCard): string {
  const name = brand.charAt(0).toUpperCase() + brand.slice(1);
  return `${name} ending in ${last4}, expires ${String(expMonth).padStart(2, '0')}/${expYear}`;
}

export function describeSubscription(subscription: Subscription): BadgeProps & { next: string } {
  const { status, cancelAtPeriodEnd, resumesOnApproval, currentPeriodEnd } = subscription;
  const day = formatDay(currentPeriodEnd);
  if (hasEnded(status)) return { tone: 'neutral', label: 'Ended', next: `It ended on ${day}.` };
  if (resumesOnApproval) {
    const next = `It ends on ${day}, unless the dealership is approved again before then.`;
    return { tone: 'warning', label: 'Not renewing', next };
  }
  if (cancelAtPeriodEnd) return { tone: 'warning', label: 'Cancelled', next: `It ends on ${day}.` };
  if (status === 'trialing')
    return { tone: 'positive', label: 'Free trial', next: `The first payment is on ${day}.` };
  if (status === 'active')
    return { tone: 'positive', label: 'Active', next: `It renews on ${day}.` };
  return { tone: 'danger', label: 'Not paid', next: 'Its open invoice has to be paid.' };
}

export function describeGroupSum(dealerships: number, price: number, currency: string): string {
  const money = (amount: number) => formatMoney({ amount, currency });
  const sum = Math.round(price * dealerships * 100) / 100;
  return `${formatCount(dealerships, 'approved dealership')} at ${money(price)}, which is ${money(sum)}`;
}

export function describeGroupPrice(
  { dealerships, price, priceThisMonth }: NonNullable<Wallet['group']>,
  currency: string,
): string {
  if (price === null) return 'The operator has set no price for groups, so none is invoiced.';
  const until =
    priceThisMonth !== null && priceThisMonth !== price
      ? ` This month’s price is still ${formatMoney({ amount: priceThisMonth, currency })}.`
      : '';
  return `Invoiced on the first of each month: ${describeGroupSum(dealerships, price, currency)}.${until}`;
}
