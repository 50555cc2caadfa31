import { DEFAULT_CURRENCY, LIMITS } from '@forecourt/contracts';
import type { FigureRule } from './figure-rules';

export const AMOUNT: FigureRule = { min: 1, max: LIMITS.amount, decimals: 2, example: '12,500' };

export const unitOf = (currency: string) => (currency === DEFAULT_CURRENCY ? '$' : undefined);
