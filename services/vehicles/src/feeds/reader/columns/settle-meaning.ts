import type { FeedField } from '@forecourt/contracts';
import { isMostly } from '../sample';
import { parseUnit } from '../values/odometer';
import { parseCondition, parseFlag } from '../values/state';
import type { Meaning } from './vocabulary';

const BODY =
  /\b(sedan|saloon|coupe|convertible|cabriolet|roadster|hatch(back)?|wagon|estate|suv|sport utility|crossover|pick-?up|truck|(mini)?van|ute|mpv)\b/i;
const OWNERSHIP_PAPER =
  /^(clean|clear|salvaged?|rebuilt|branded|flood|lemon|junk|lien|pending|absent|present|received|in hand|none)( title)?$|^[a-z]{1,2}$/i;
const MODEL_YEAR = /\b(19|20)\d\d\b/;

export function isBodyStyle(text: string): boolean {
  return BODY.test(text);
}

/**
 * What a column means once its values are seen, or null if it is of no use. `named` holds the
 * meanings of all the file's headings.
 */
export function settleMeaning(
  meaning: Meaning,
  values: string[],
  named: ReadonlySet<Meaning>,
): FeedField | null {
  const holdsBodies = () => isMostly(values, isBodyStyle);
  // With a Y among them, N means no, and the heading does not say no to what.
  const holdsConditions = () =>
    isMostly(values, (value) => parseCondition(value) !== null) &&
    !values.some((value) => parseFlag(value) === true);

  if (meaning === 'style') {
    if (holdsBodies() && !named.has('bodyStyle')) return 'bodyStyle';
    return named.has('trim') || named.has('series') || holdsBodies() ? null : 'trim';
  }
  // Beside a description, comments are likely to be for staff.
  if (meaning === 'comments') return named.has('description') ? null : 'description';
  if (meaning === 'series') return named.has('trim') ? null : 'trim';
  if (meaning === 'type') {
    if (holdsConditions()) return 'condition';
    return holdsBodies() ? 'bodyStyle' : null;
  }
  if (meaning === 'condition') return values.length === 0 || holdsConditions() ? meaning : null;
  if (meaning === 'title') {
    const isPaper = (value: string) => OWNERSHIP_PAPER.test(value) || parseFlag(value) !== null;
    return isMostly(values, isPaper) ? null : meaning;
  }
  if (meaning === 'name') {
    const isOnlyName = !named.has('make') && !named.has('model') && !named.has('title');
    return isOnlyName || isMostly(values, (value) => MODEL_YEAR.test(value)) ? 'title' : null;
  }
  if (meaning === 'unit') {
    return isMostly(values, (value) => parseUnit(value) !== null) ? 'odometerUnit' : null;
  }
  return meaning;
}
