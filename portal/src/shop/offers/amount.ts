import { LIMITS, formatNumber } from '@forecourt/contracts';
import { parseFigure } from '../../shared/format';

export type ParsedAmount =
  { amount: number; problem?: undefined } | { amount?: undefined; problem: string };

export function parseAmount(text: string): ParsedAmount {
  const amount = parseFigure(text);
  if (amount === null || amount < 0) return { problem: 'Type an amount, such as 12,500.' };
  if (amount === 0) return { problem: 'Offer more than zero.' };
  if (amount < 1) return { problem: 'Offer at least 1.' };
  if (amount > LIMITS.amount) return { problem: `Offer at most ${formatNumber(LIMITS.amount)}.` };
  return { amount };
}
