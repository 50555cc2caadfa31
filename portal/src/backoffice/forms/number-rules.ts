import { formatNumber, LIMITS, readFigure, TEXTS } from '@forecourt/contracts';

export interface NumberRule {
  min: number;
  max: number;
  decimals: number;
  example: string;
  /** The message below `min`, where the specification has one. */
  tooSmall?: string;
}

export const NUMBER_RULES = {
  price: {
    min: 0,
    max: LIMITS.amount,
    decimals: 2,
    example: '12,500',
    tooSmall: TEXTS.validation.priceInvalid,
  },
  year: { ...LIMITS.year, decimals: 0, example: '2019' },
  distance: { min: 0, max: LIMITS.odometer, decimals: 3, example: '42,000' },
  economy: { min: 0, max: 1000, decimals: 2, example: '30' },
  days: { min: 0, max: 36_500, decimals: 0, example: '30' },
} satisfies Record<string, NumberRule>;

/** A blank passes: whether a figure is required is the form's to say. */
export function validateNumber(text: string, rule: NumberRule): string | undefined {
  if (text.trim() === '') return undefined;
  const { min, max, decimals, example, tooSmall } = rule;
  const { value: figure, ambiguity } = readFigure(text, decimals);
  const show = rule === NUMBER_RULES.year ? String : formatNumber;

  if (figure === undefined) return ambiguity ?? `Type a number, like ${example}.`;
  if (figure < min) return tooSmall ?? `At least ${show(min)}.`;
  return figure > max ? `At most ${show(max)}.` : undefined;
}

/** Brings up a phone's number pad. `type="number"` would refuse `$12,500`. */
export const inputModeFor = ({ decimals }: NumberRule) => (decimals > 0 ? 'decimal' : 'numeric');
