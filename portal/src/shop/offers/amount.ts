import { LIMITS, formatNumber } from '@forecourt/contracts';

// Separators must group thousands: "12,50" and "12.500" mean different sums in different countries.
const AMOUNT = /^\$?\s*(\d+|\d{1,3}(?:[,\s]\d{3})+)(\.\d{1,2})?$/;

export type ParsedAmount =
  { amount: number; problem?: undefined } | { amount?: undefined; problem: string };

export function parseAmount(text: string): ParsedAmount {
  const [, whole, cents = ''] = AMOUNT.exec(text.trim()) ?? [];
  if (whole === undefined) return { problem: 'Type an amount, such as 12,500.' };

  const amount = Number(whole.replace(/\D/g, '') + cents);
  if (amount === 0) return { problem: 'Offer more than zero.' };
  if (amount > LIMITS.amount) return { problem: `Offer at most ${formatNumber(LIMITS.amount)}.` };
  return { amount };
}
