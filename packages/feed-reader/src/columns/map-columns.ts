import {
  LIMITS,
  type ColumnChoice,
  type FeedColumn,
  type FeedQuestion,
} from '@forecourt/contracts';
import { cutText, copyString, shorten } from '../core/strings';
import type { Cells, ReadOptions, Table } from '../core/types';
import { hasThreeDecimals } from '../values/number';
import { fieldsOf, type Candidate } from './candidate';
import { isBlank, type ColumnMap } from '../core/column-map';
import { hasEssentials } from './essentials';
import { guessByValues } from './guess-by-values';
import {
  columnKeys,
  countsCents,
  splitCurrency,
  distanceUnitIn,
  isCost,
  numberedHeading,
} from './heading';
import { isOwnExport } from './own-export';
import { dropSmallerCopies } from './photo-sizes';
import { openQuestions, rivalPrices, rivalQuestion } from './questions';
import { recognize } from './recognize';
import { LOOSE_RANK, recognizePath } from './recognize-path';
import { resolveMeaning } from './resolve-meaning';

interface Mapping {
  map: ColumnMap;
  columns: FeedColumn[];
  questions: FeedQuestion[];
}

// A meaning taken from the values comes after any that a heading states.
const RESOLVED_RANK = 10;
const SAMPLES = { shown: 3, length: 80 };

/** Works out what each column means: by its heading, the dealer's choice and then its values. */
export function mapColumns(table: Table, { choices, currency }: ReadOptions): Mapping {
  const rows = table.sample.filter(({ misalignment }) => !misalignment).map(({ cells }) => cells);
  const isVerbatim = isOwnExport(table.headings);
  const candidates = readHeadings(table, rows, isVerbatim);
  const isHeaderClear = hasEssentials(fieldsOf(candidates));
  const rivals = rivalPrices(toMap(candidates, isVerbatim), rows, currency);

  applyChoices(candidates, choices);
  guessByValues(candidates, isHeaderClear);
  dropOutranked(candidates);
  dropSmallerCopies(candidates);

  const questions = [
    ...openQuestions(candidates, isHeaderClear),
    ...rivalQuestion(candidates.filter(({ index }) => rivals.includes(index))),
  ];
  return {
    map: toMap(candidates, isVerbatim),
    columns: candidates.map(toFeedColumn),
    questions: table.sample.length > 0 && !isVerbatim ? questions : [],
  };
}

function readHeadings(table: Table, rows: Cells[], isVerbatim: boolean): Candidate[] {
  const keys = columnKeys(table);
  const recognitions = table.headings.map(table.naming === 'paths' ? recognizePath : recognize);
  const named = new Set(recognitions.flatMap((recognition) => recognition?.meaning ?? []));
  return table.headings.slice(0, LIMITS.feed.columns).flatMap((heading, index) => {
    const filled = rows.map((cells) => cells[index] ?? '').filter((text) => !isBlank(text));
    if (!heading && filled.length === 0) return [];
    const { meaning = null, rank = 0 } = recognitions[index] ?? {};
    const holdsCosts = !meaning && isCost(heading);
    const values = holdsCosts ? [] : filled;
    const field =
      meaning &&
      resolveMeaning(meaning, isVerbatim ? [] : values, named, filled.length < rows.length);
    return {
      index,
      key: keys[index] ?? '',
      heading: copyString(cutText(heading, LIMITS.shortText)) || numberedHeading(index),
      values,
      isCost: holdsCosts,
      field,
      rank: meaning && field === meaning ? rank : rank + RESOLVED_RANK,
      isUnknown: meaning === null,
      isChosen: false,
    };
  });
}

function applyChoices(candidates: Candidate[], choices: ColumnChoice[]): void {
  const chosen = new Map(choices.map(({ key, field }) => [key, field]));
  for (const candidate of candidates) {
    const field = chosen.get(candidate.key);
    if (field === undefined || candidate.isCost) continue;
    candidate.field = field;
    candidate.isChosen = true;
  }
}

/** A chosen column replaces the guessed ones, except that photos add up. */
function dropOutranked(candidates: Candidate[]): void {
  const priority = ({ isChosen, rank }: Candidate) => (isChosen ? 2 : Number(rank < LOOSE_RANK));
  const outranked = candidates.filter((candidate) => {
    const peers = candidates.filter(({ field }) => field === candidate.field && field !== 'photos');
    if (peers.some((peer) => priority(peer) > priority(candidate))) return true;
    // Two kinds of dealer id do not stand in for each other.
    return candidate.field === 'dealerId' && peers.sort(byPreference)[0] !== candidate;
  });
  for (const candidate of outranked) candidate.field = null;
}

function toMap(candidates: Candidate[], isVerbatim: boolean): ColumnMap {
  const map: ColumnMap = {};
  for (const { field, index, heading, values } of candidates.toSorted(byPreference)) {
    if (!field) continue;
    (map[field] ??= []).push({
      index,
      heading,
      currency: splitCurrency(heading).currency,
      unit: field === 'odometer' ? distanceUnitIn(heading) : null,
      countsCents: countsCents(heading),
      hasThreeDecimals: values.some(hasThreeDecimals),
      isVerbatim,
    });
  }
  return map;
}

/** Among equals: the one that states its unit, then Photo 2 before Photo 10, then file order. */
function byPreference(a: Candidate, b: Candidate): number {
  const statesUnit = ({ field, heading }: Candidate) =>
    Number(field === 'odometer' && distanceUnitIn(heading) !== null);
  const number = ({ heading }: Candidate) => Number(/\d{1,4}/.exec(heading)?.[0] ?? -1);
  return a.rank - b.rank || statesUnit(b) - statesUnit(a) || number(a) - number(b);
}

function toFeedColumn({ key, heading, field, values, isCost, isChosen }: Candidate): FeedColumn {
  const different = new Set(values.map((value) => shorten(value, SAMPLES.length)));
  const samples = [...different].slice(0, SAMPLES.shown).map(copyString);
  return { key, heading, field, samples, isCost, isChosen };
}
