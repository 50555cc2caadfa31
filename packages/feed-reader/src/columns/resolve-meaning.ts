import type { FeedField } from '@forecourt/contracts';
import { isMostly } from '../core/sample';
import { isStandardVin } from '../values/identifiers';
import { isMake, isShortName } from '../values/makes';
import { parseUnit, parseUnitCode } from '../values/odometer';
import { isPhotoCount } from '../values/photos';
import { parseCondition, parseFlag } from '../values/state';
import { parseYear } from '../values/year';
import { identifiesVehicles, namesVehicles } from './essentials';
import type { Meaning } from './vocabulary';

const BODY =
  /\b(sedan|saloon|coupe|convertible|cabriolet|roadster|hatch(back)?|wagon|estate|suv|sport utility|crossover|pick-?up|truck|(mini)?van|ute|mpv)\b/i;
const OWNERSHIP_PAPER =
  /^(clean|clear|salvaged?|rebuilt|branded|flood|lemon|junk|lien|pending|absent|present|received|in hand|none)( title)?$|^[a-z]{1,2}$/i;
const FEW_WORDS = /^\p{L}+( \p{L}+)?$/u;
const QUANTITY = /^([01yn]|yes|no|true|false|(in|out.?of).?stock)$/i;
const MODEL_YEAR = /\b(19|20)\d\d\b/;

export function isBodyStyle(text: string): boolean {
  return BODY.test(text);
}

type Named = ReadonlySet<Meaning>;
type Rule = (values: string[], named: Named, hasGaps: boolean) => FeedField | null;

const holdsBodies = (values: string[]) => isMostly(values, isBodyStyle);

// With a Y among them, N means no, and the heading does not say no to what.
const holdsConditions = (values: string[]) =>
  isMostly(values, (value) => parseCondition(value) !== null) &&
  !values.some((value) => parseFlag(value) === true);

const holdsUnits = (values: string[]) => isMostly(values, (value) => parseUnitCode(value) !== null);

/** For the meanings that are no field, and the fields whose headings may also mean something else. */
const RULES: Record<Exclude<Meaning, FeedField>, Rule> & Partial<Record<FeedField, Rule>> = {
  style(values, named) {
    if (holdsBodies(values)) return named.has('bodyStyle') ? null : 'bodyStyle';
    return named.has('trim') || named.has('series') ? null : 'trim';
  },
  // Beside a description, comments are likely to be for staff.
  comments: (_, named) => (named.has('description') ? null : 'description'),
  description: (values, named) =>
    !namesVehicles(named) && isMostly(values, isShortName) ? 'title' : 'description',
  series: (_, named) => (named.has('trim') ? null : 'trim'),
  type(values) {
    if (holdsConditions(values)) return 'condition';
    return holdsBodies(values) ? 'bodyStyle' : null;
  },
  condition: (values) => (values.length === 0 || holdsConditions(values) ? 'condition' : null),
  title(values, named) {
    const isPaper = (value: string) =>
      OWNERSHIP_PAPER.test(value) ||
      parseFlag(value) !== null ||
      (named.has('make') && FEW_WORDS.test(value) && !value.split(' ').some(isMake));
    return isMostly(values, isPaper) ? null : 'title';
  },
  name(values, named) {
    const isOnlyName = !named.has('make') && !named.has('model') && !named.has('title');
    return isOnlyName || isMostly(values, (value) => MODEL_YEAR.test(value)) ? 'title' : null;
  },
  unit: (values) =>
    isMostly(values, (value) => parseUnit(value) !== null) ? 'odometerUnit' : null,
  // An "Odometer Type" may as well be Actual or Exempt.
  odometerUnit: (values) => (values.length === 0 || holdsUnits(values) ? 'odometerUnit' : null),
  // A web shop's "Stock" is how many it has.
  stockNumber: (values) =>
    values.length > 1 && values.every((value) => QUANTITY.test(value)) ? null : 'stockNumber',
  ownId: (values, named) =>
    !named.has('vin') && values.length > 0 && values.every(isStandardVin) ? 'vin' : 'ownId',
  plate: (values, named) =>
    identifiesVehicles(named) || isMostly(values, (value) => parseYear(value) !== null)
      ? null
      : 'ownId',
  // On every vehicle, it is the day of an auction or a promotion.
  saleDate: (_values, _named, hasGaps) => (hasGaps ? 'soldDate' : null),
  firstRegistered: (_, named) => (named.has('year') ? null : 'year'),
  photos: (values) => (values.length > 0 && values.every(isPhotoCount) ? null : 'photos'),
};

/**
 * What a column means once its values are seen, or null if it is of no use. `named` holds the
 * meanings of all the file's headings, and `hasGaps` says that some rows have no value.
 */
export function resolveMeaning(
  meaning: Meaning,
  values: string[],
  named: Named,
  hasGaps: boolean,
): FeedField | null {
  const rule = RULES[meaning];
  return rule ? rule(values, named, hasGaps) : (meaning as FeedField);
}
