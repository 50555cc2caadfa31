import { LIMITS, VEHICLE_FIELD_NAMES, vehicleField } from '@forecourt/contracts';
import { isPriceField } from '../core/column-map';
import { normalizeHeading, splitCurrency } from './heading';
import { TRANSLATIONS } from './translations';
import { TRAITS, VOCABULARY, type Meaning } from './vocabulary';

export interface Recognition {
  meaning: Meaning;
  /** Lower is better. */
  rank: number;
}

const patternsOf = (meaning: Meaning, sources: readonly string[]) =>
  sources.map((source, rank) => ({ meaning, rank, pattern: RegExp(`^(${source})$`) }));

const PATTERNS = [
  ...(Object.keys(VOCABULARY) as (keyof typeof VOCABULARY)[]).flatMap((meaning) =>
    patternsOf(meaning, [VOCABULARY[meaning], TRANSLATIONS[meaning] ?? []].flat()),
  ),
  ...VEHICLE_FIELD_NAMES.flatMap((name) =>
    patternsOf(name, [normalizeHeading(vehicleField(name).heading)]),
  ),
];

// "Unit" is not a filler: a unit price may be a cost.
const FILLER_BEFORE = /^(vehicles?|veh|car|auto|listing|item|attributes?|specs?)/;
const FILLER_AFTER = /(description|desc|(display)?name|text|label)$/;

const DESCRIBABLE = new Set<Meaning>([
  ...TRAITS,
  'series',
  'style',
  'description',
  'condition',
  'status',
  'type',
]);

export function recognize(heading: string): Recognition | null {
  if (heading.length > LIMITS.shortText) return null;
  return recognizeWords(heading) ?? recognizeBilingual(heading) ?? recognizeAfterInventory(heading);
}

/** As in "Price / Prix". */
function recognizeBilingual(heading: string): Recognition | null {
  const parts = heading.split('/');
  if (parts.length !== 2) return null;
  const [first, second] = parts.map(recognizeWords);
  return first && first.meaning === second?.meaning ? first : null;
}

/** An inventory price may be a cost, but an inventory make is the make. */
function recognizeAfterInventory(heading: string): Recognition | null {
  const rest = /^inv(?:entory)?[_ ](.+)/i.exec(heading)?.[1];
  const found = rest ? recognizeWords(rest) : null;
  return found && !isPriceField(found.meaning) ? found : null;
}

function recognizeWords(heading: string): Recognition | null {
  const { name } = splitCurrency(heading);
  const bare = name.replace(FILLER_BEFORE, '');
  const exact = lookUp(name) ?? lookUp(bare);
  if (exact) return exact;
  // A sign may stand for the word, as in "Internet $".
  if (name && /\p{Sc}/u.test(heading)) return lookUp(`${name}price`) ?? null;
  // "Drivetrain Desc" is the drivetrain, but "Price Description" is no price.
  const described =
    lookUp(name.replace(FILLER_AFTER, '')) ?? lookUp(bare.replace(FILLER_AFTER, ''));
  if (!described || !DESCRIBABLE.has(described.meaning)) return null;
  return { meaning: described.meaning, rank: described.rank + 0.5 };
}

export function meaningOf(heading: string): Meaning | null {
  return recognize(heading)?.meaning ?? null;
}

function lookUp(name: string): Recognition | undefined {
  return PATTERNS.find(({ pattern }) => pattern.test(name));
}
