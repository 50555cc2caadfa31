import type { FeedField, FeedQuestion } from '@forecourt/contracts';
import { quoteAll } from '../core/errors';
import { isMostly } from '../core/sample';
import type { Cells } from '../core/types';
import { isFullVin } from '../values/identifiers';
import { isAmount } from '../values/number';
import { isMoney, readPrice } from '../values/price';
import { fieldsOf, isUnassigned, type Candidate } from './candidate';
import { isPriceField, type ColumnMap } from '../core/column-map';
import { identifiesVehicles, namesVehicles } from './essentials';
import { columnsMatching } from './guess-by-values';
import { normalizeHeading } from './heading';

const PRICE_WORD =
  /price|pricing|prix|precio|preis|prezzo|prijs|preco|^(pris|cena|amount|ask|sell(ing)?|cash|list|sale|internet|web|sticker|value|valor|importe|tarif)$/;
const NEVER_THE_PRICE =
  /msrp|suggested|month|week|lease|purchase|acqui|trade|auction|floor|reserve|^min|min(imum)?$|sold|market|was|^old|previous|original|date|history|listenpreis|neupreis|prixneuf/;
const SIDE_AMOUNT = /fee|tax|deposit|down|discount|rebate|saving|value|freight|option|warrant/;
const BARGAIN = /(final|best|offer|deal|today|todays|your|discount|nohaggle)price$/;
// Fewer rows than this are refused one by one, and the rest of the file is read.
const SHARE_IN_DISPUTE = 0.1;
const ROWS_THAT_WOULD_DIFFER = 10;

/** What must be settled before a row is read, apart from rival prices. */
export function openQuestions(candidates: Candidate[], isHeaderClear: boolean): FeedQuestion[] {
  const fields = fieldsOf(candidates);
  const questions: FeedQuestion[] = [];

  const vins = fields.has('vin') ? [] : columnsMatching(candidates, isFullVin);
  if (vins.length > 0) {
    questions.push(
      ask(`Which column holds each car's own VIN: ${quoteHeadings(vins)}?`, ['vin'], vins),
    );
  } else if (!identifiesVehicles(fields)) {
    const message = 'Which column tells the cars apart? Each needs a VIN, a stock number or an id.';
    questions.push(ask(message, ['vin', 'stockNumber', 'ownId']));
  }
  if (!namesVehicles(fields)) {
    const message = 'Which columns name the cars? Each needs a make and model, or a title.';
    questions.push(ask(message, ['make', 'model', 'title']));
  }

  const read = candidates.filter(givesPrices);
  questions.push(...betterPriceQuestion(candidates, read));
  const prices = read.length > 0 ? [] : possiblePrices(candidates, isHeaderClear);
  if (prices.length > 0) {
    const message =
      prices.length > 1
        ? `Which column is the asking price that buyers should see: ${quoteHeadings(prices)}?`
        : `Is ${quoteHeadings(prices)} the asking price that buyers should see?`;
    const likely: FeedField[] = isHeaderClear ? ['price'] : ['price', 'odometer', 'stockNumber'];
    questions.push(
      ask(
        message,
        likely.filter((field) => field === 'price' || !fields.has(field)),
        prices,
      ),
    );
  }
  return questions;
}

/** A price column that is all zeros settles nothing, unless the dealer chose it. */
function givesPrices({ field, values, isChosen }: Candidate): boolean {
  return field !== null && isPriceField(field) && (isChosen || values.some(isAboveZero));
}

function isAboveZero(value: string): boolean {
  return /[1-9]/.test(value);
}

/** The columns of one kind of price that often disagree, in the rows where that kind decides. */
export function rivalPrices(map: ColumnMap, rows: Cells[], currency: string): number[] {
  const disputes = rows.flatMap((cells) => {
    const price = readPrice(cells, map, currency, () => undefined);
    return 'rivals' in price ? [price.rivals] : [];
  });
  if (disputes.length < rows.length * SHARE_IN_DISPUTE) return [];
  return [...new Set(disputes.flat().map(({ index }) => index))];
}

export function rivalQuestion(rivals: Candidate[]): FeedQuestion[] {
  const left = rivals.filter(({ field }) => field && isPriceField(field));
  if (left.length < 2 || left.every(({ isChosen }) => isChosen)) return [];
  const message = `Which price should buyers see: ${quoteHeadings(left)}? They differ.`;
  return [ask(message, [...fieldsOf(left)], left)];
}

/**
 * A price that we have no word for may be the one advertised: any beside a list price alone, and
 * one that sounds like a bargain beside an asking price.
 */
function betterPriceQuestion(candidates: Candidate[], known: Candidate[]): FeedQuestion[] {
  const asking = known.find(({ field }) => field === 'price');
  const read = asking ?? known[0];
  if (!read || known.some(({ field, isChosen }) => field === 'specialPrice' || isChosen)) return [];
  const others = possiblePrices(candidates, true).filter(({ heading, values }) => {
    const name = normalizeHeading(heading);
    const isRival = asking ? BARGAIN.test(name) : name.includes('price') && !isSideAmount(heading);
    return isRival && isMostly(values, isAmount) && values.join() !== read.values.join();
  });
  if (others.length === 0) return [];
  const message = `Should buyers see ${quoteHeadings(others)} instead of ${quoteHeadings([read])}?`;
  return [ask(message, ['specialPrice'], others)];
}

/** As in "Misc Price 1" or "shipping.price". */
function isSideAmount(heading: string): boolean {
  return (
    SIDE_AMOUNT.test(normalizeHeading(heading)) || /misc|other|\d|\.(\w+:)?price\b/i.test(heading)
  );
}

/** Reading an unknown price column could publish a cost, and ignoring it would hide every price. */
function possiblePrices(candidates: Candidate[], isHeaderClear: boolean): Candidate[] {
  return candidates.filter((candidate) => {
    const name = normalizeHeading(candidate.heading);
    const values = candidate.values.filter(isAboveZero);
    if (!isUnassigned(candidate) || values.length === 0 || NEVER_THE_PRICE.test(name)) return false;
    if (PRICE_WORD.test(name) || /^\p{Sc}$/u.test(candidate.heading)) return true;
    if (SIDE_AMOUNT.test(name) || isConstant(values)) return false;
    if (isHeaderClear) return isMostly(values, isMoney);
    return isMostly(values, isAmount) && values.some((value) => /\d{3}/.test(value));
  });
}

function isConstant(values: string[]): boolean {
  return values.length >= ROWS_THAT_WOULD_DIFFER && new Set(values).size === 1;
}

function quoteHeadings(candidates: Candidate[]): string {
  const headings = candidates.map(({ heading }) => heading);
  return quoteAll(headings, 'disjunction');
}

function ask(message: string, fields: FeedField[], candidates: Candidate[] = []): FeedQuestion {
  return { message, columnKeys: candidates.map(({ key }) => key), fields };
}
