export const LOCALE = 'en-US';

export function formatNumber(value: number): string {
  return value.toLocaleString(LOCALE);
}

export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatMoney({ amount, currency }: { amount: number; currency: string }): string {
  const wholeUnits = Number.isInteger(amount) ? { maximumFractionDigits: 0 } : {};
  return amount.toLocaleString(LOCALE, { style: 'currency', currency, ...wholeUnits });
}
