import { LIMITS, toCents, formatNumber } from '@forecourt/contracts';
import {
  PRICE_FIELDS,
  filledCells,
  firstText,
  isSpreadsheetError,
  describeCell,
  type Cell,
  type Column,
  type ColumnMap,
} from '../core/column-map';
import { quote } from '../core/errors';
import type { Cells, Rejection, Warn } from '../core/types';
import { isCurrencyCode, parseCurrency } from './currency';
import { isAmount, parseNumber, splitAroundNumber } from './number';

export interface Price {
  priceCents: number | null;
  currency: string;
}

interface Dispute extends Rejection {
  rivals: Column[];
}

const ON_REQUEST =
  /\b(call|contact|ask|[ei]nquire|request|p\.?o\.?a|tb[adc]|none|na|anfrage|demande|consultar|aanvraag)\b|^[$€£\s-]+$/i;
const PHONE_NUMBER = /^(please )?(call|contact)\b.*\d{3}[-. ]\d{4}$/i;
// An error such as #REF! or NaN stands where a real price should be.
const MEANT_AS_AMOUNT = /\p{Nd}|^#|^-?(nan|inf(inity)?)$/iu;
const REMARK = /\b(o\.?[bn]\.?o|firm|neg(otiable)?|vh?b|ttc|incl?\.? (vat|gst))\b\.?|\*+$/i;
const LOWEST_PRICE_WITH_CENTS = 100;

/** The first kind of price that is above zero. Columns of one kind must agree. */
export function readPrice(
  cells: Cells,
  map: ColumnMap,
  defaultCurrency: string,
  warn: Warn,
): Price | Rejection | Dispute {
  const stated = firstText(cells, map.currency);
  const rowCurrency = stated ? parseCurrency(stated, defaultCurrency) : undefined;
  if (rowCurrency === null) {
    return { rejection: `The currency ${quote(stated)} is not known. Use a code such as USD.` };
  }
  for (const kind of PRICE_FIELDS) {
    let chosen: { cell: Cell; price: Price } | undefined;
    for (const cell of filledCells(cells, map[kind])) {
      const price = parsePrice(cell, cell.column.currency ?? rowCurrency ?? defaultCurrency, warn);
      if (!price) continue;
      if ('rejection' in price) return price;
      if (chosen && chosen.price.priceCents !== price.priceCents) {
        return {
          rejection: `${describeCell(chosen.cell)} and ${describeCell(cell)} could each be the asking price. Make them agree, or leave one out.`,
          rivals: [chosen.cell.column, cell.column],
        };
      }
      chosen ??= { cell, price };
    }
    if (chosen) return chosen.price;
  }
  return { priceCents: null, currency: rowCurrency ?? defaultCurrency };
}

function parsePrice(cell: Cell, expectedCurrency: string, warn: Warn): Price | Rejection | null {
  const { text, column } = cell;
  if (PHONE_NUMBER.test(text)) return null;
  if (!MEANT_AS_AMOUNT.test(text)) {
    if (!ON_REQUEST.test(text)) warn(`${describeCell(cell)} is not an amount, so it was left out.`);
    return null;
  }
  const [before = '', number = '', after = ''] = splitAroundNumber(text) ?? [];
  const written = parseNumber(number, column.hasThreeDecimals);
  if (written === 0 && !isSpreadsheetError(text)) return null;
  const amount = written && column.countsCents ? written / 100 : written;
  const currency = parseCurrency(before + after.replace(REMARK, ''), expectedCurrency);
  if (!amount || !currency || (mayHaveLostZeros(amount) && !column.isVerbatim)) {
    return {
      rejection: `${describeCell(cell)} is not a clear price. Write the whole amount, as in 12500 or 12500.00 ${expectedCurrency}.`,
    };
  }
  if (amount > LIMITS.amount) {
    return {
      rejection: `${describeCell(cell)} is above the limit of ${formatNumber(LIMITS.amount)}. Correct the price.`,
    };
  }
  return { priceCents: toCents(amount), currency };
}

/** A spreadsheet turns 12.500 into 12.5, and no vehicle is priced to the cent that low. */
function mayHaveLostZeros(amount: number): boolean {
  return amount < LOWEST_PRICE_WITH_CENTS && !Number.isInteger(amount);
}

/** An amount that shows its currency. */
export function isMoney(text: string): boolean {
  return isAmount(text) && (/\p{Sc}/u.test(text) || isCurrencyCode(text.replace(/[^A-Z]/g, '')));
}
