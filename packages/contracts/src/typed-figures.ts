import { formatNumber } from './figures';

/** Text that is no figure at all has neither. */
export interface TypedFigure {
  value?: number;
  /** A sentence that says what could be read in two ways, and what to type instead. */
  ambiguity?: string;
}

const SIGNED = /^(-?)\$?\s*([\d.,'’ ]*\d)$/;

// Each captures the whole part and the decimals.
const CLEAR_FORMS = [
  /^(\d*)(?:\.(\d+))?$/,
  /^([1-9]\d{0,2}(?:[,'’ ]\d{3})+)(?:\.(\d+))?$/,
  /^([1-9]\d{0,2}(?:\.\d{3}){2,})$/,
  /^([1-9]\d{0,2}(?:[.'’ ]\d{3})+),(\d{1,2})$/,
];
const DOT_BEFORE_THREE_DIGITS = /^[1-9]\d{0,2}\.\d{3}$/;
const STRAY_COMMA = /^\d+,\d+$/;

/**
 * Reads a figure as people type it, such as `$12,500` or `1.250.000`, for forms and the API alike.
 * @param decimals How many it may have. With over three, as in a coordinate, `39.529` is clear.
 */
export function readFigure(typed: string, decimals: number): TypedFigure {
  const [, sign, digits = ''] = SIGNED.exec(typed.normalize('NFKC').trim()) ?? [];
  if (digits === '') return {};
  if (decimals <= 3 && DOT_BEFORE_THREE_DIGITS.test(digits)) {
    return { ambiguity: dotAmbiguity(digits, decimals) };
  }

  const [, whole, fraction = ''] = CLEAR_FORMS.map((form) => form.exec(digits)).find(Boolean) ?? [];
  if (whole === undefined) {
    return STRAY_COMMA.test(digits) ? { ambiguity: commaAmbiguity(digits, decimals) } : {};
  }
  if (/[1-9]/.test(fraction.slice(decimals))) return {};
  const size = Number(`${whole.replace(/\D/g, '')}.${fraction}`);
  return { value: sign && size > 0 ? -size : size };
}

function dotAmbiguity(digits: string, decimals: number): string {
  const thousands = formatNumber(Number(digits.replace('.', '')));
  const { value } = readFigure(`${digits}0`, Math.min(decimals, 2));
  const choices = value === undefined ? thousands : `${thousands} or ${value}`;
  return `In ${digits}, the dot could mark thousands or decimals. Type ${choices}.`;
}

function commaAmbiguity(digits: string, decimals: number): string {
  const advice = decimals > 0 ? ', and use a dot for decimals' : '';
  return `In ${digits}, the comma could mark thousands or decimals. Leave it out${advice}.`;
}
