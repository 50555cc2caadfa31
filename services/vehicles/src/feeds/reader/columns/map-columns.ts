import { FeedError, quote } from '../errors';
import { isMostly } from '../sample';
import type { Cells } from '../types';
import { hasThreeDecimals } from '../values/number';
import { isBlank, type Column, type ColumnMap } from './column-map';
import { currencyIn, distanceUnitIn, squash } from './heading';
import { recognise } from './recognise';
import { settleMeaning } from './settle-meaning';
import type { Meaning } from './vocabulary';

interface Candidate {
  column: Column;
  values: string[];
  meaning: Meaning | null;
  rank: number;
}

// A meaning taken from the values comes after any that a heading states.
const SETTLED_RANK = 10;

const IMAGE_ADDRESS = /^https?:\/\/\S+\.(jpe?g|png|webp|avif)\b/i;
const NOT_A_PHOTO = /logo|thumb|sticker|badge|icon|carfax|report|dealer|seller|invoice|doc|scan/;
const PRICE_WORD = /price|prix|precio|preis/;
const NEVER_THE_PRICE =
  /cost|invoice|wholesale|msrp|suggested|sticker|book|payment|month|week|lease|purchase|paid|buy|acqui|trade|auction|floor|reserve|min|sold|market|was|old|previous|original|date/;

/** Works out what each column means, from its heading and a sample of rows. */
export function mapColumns(headings: Cells, sample: Cells[]): ColumnMap {
  const candidates = headings.map((heading, index) => describe(heading, index, sample));
  const named = new Set(candidates.flatMap(({ meaning }) => meaning ?? []));
  const map: ColumnMap = {};
  const settled = candidates.map((candidate) => settle(candidate, named)).sort(byPreference);
  for (const { meaning, column } of settled) {
    if (meaning) (map[meaning] ??= []).push(column);
  }
  const unknown = candidates.filter(({ meaning }) => !meaning);
  map.photos ??= unknown.filter(holdsPhotos).map(({ column }) => column);
  if (!hasPriceColumn(map)) refuseUnclearPrice(unknown);
  return map;
}

export function hasPriceColumn(map: ColumnMap): boolean {
  return Boolean(map.specialPrice ?? map.price ?? map.listPrice);
}

function describe(heading: string, index: number, sample: Cells[]): Candidate {
  const values = sample.map((cells) => cells[index] ?? '').filter((text) => !isBlank(text));
  const { meaning = null, rank = 0 } = recognise(heading) ?? {};
  const column = {
    index,
    heading,
    currency: currencyIn(heading),
    unit: meaning === 'odometer' ? distanceUnitIn(heading) : null,
    hasThreeDecimals: values.some(hasThreeDecimals),
  };
  return { column, values, meaning, rank };
}

function settle(candidate: Candidate, named: ReadonlySet<Meaning>): Candidate {
  const meaning = candidate.meaning && settleMeaning(candidate.meaning, candidate.values, named);
  if (meaning === candidate.meaning) return candidate;
  return { ...candidate, meaning, rank: candidate.rank + SETTLED_RANK };
}

/** Among equals: the one that states its unit, then Photo 2 before Photo 10, then file order. */
function byPreference(a: Candidate, b: Candidate): number {
  const statesUnit = ({ column }: Candidate) => (column.unit ? 1 : 0);
  const number = ({ column }: Candidate) => Number(/\d{1,4}/.exec(column.heading)?.[0] ?? -1);
  return a.rank - b.rank || statesUnit(b) - statesUnit(a) || number(a) - number(b);
}

function holdsPhotos({ column, values }: Candidate): boolean {
  if (NOT_A_PHOTO.test(squash(column.heading))) return false;
  return isMostly(values, (value) => IMAGE_ADDRESS.test(value));
}

/** Reading an unknown price column could publish a cost, and ignoring it would hide every price. */
function refuseUnclearPrice(unknown: Candidate[]): void {
  for (const { column, values } of unknown) {
    const name = squash(column.heading);
    const holdsAmounts = values.some((value) => /[1-9]/.test(value));
    if (holdsAmounts && PRICE_WORD.test(name) && !NEVER_THE_PRICE.test(name)) {
      throw new FeedError(
        `It is not clear whether the column ${quote(column.heading)} is the asking price. Rename it to "Price" if it is, or leave it out of the export.`,
      );
    }
  }
}
