import { LIMITS, formatNumber, readFigure } from '@forecourt/contracts';

export type ParsedAmount =
  { amount: number; problem?: undefined } | { amount?: undefined; problem: string };

export function parseAmount(text: string): ParsedAmount {
  const { value: amount, ambiguity } = readFigure(text, 2);
  if (ambiguity) return { problem: ambiguity };
  if (amount === undefined || amount < 0) return { problem: 'Type an amount, such as 12,500.' };
  if (amount === 0) return { problem: 'Offer more than zero.' };
  if (amount < 1) return { problem: 'Offer at least 1.' };
  if (amount > LIMITS.amount) return { problem: `Offer at most ${formatNumber(LIMITS.amount)}.` };
  return { amount };
}
