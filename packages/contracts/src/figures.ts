export const LOCALE = 'en-US';

export function formatNumber(value: number): string {
  return value.toLocaleString(LOCALE);
}

export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}
