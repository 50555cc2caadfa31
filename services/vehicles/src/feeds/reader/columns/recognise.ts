import { LIMITS } from '@forecourt/contracts';
import { withoutCurrency } from './heading';
import { TRANSLATIONS } from './translations';
import { VOCABULARY, type Meaning } from './vocabulary';

export interface Recognition {
  meaning: Meaning;
  /** Lower is better. */
  rank: number;
}

const PATTERNS = (Object.keys(VOCABULARY) as Meaning[]).flatMap((meaning) =>
  [VOCABULARY[meaning], TRANSLATIONS[meaning] ?? []]
    .flat()
    .map((source, rank) => ({ meaning, rank, pattern: RegExp(`^(${source})$`) })),
);

// "Inventory" and "Unit" are not fillers: an inventory price or a unit price may be a cost.
const FILLER_BEFORE = /^(vehicles?|veh|car|auto|listing|item|attributes?|specs?)/;
const FILLER_AFTER = /(description|desc|(display)?name|text|label)$/;

const DESCRIBABLE = new Set<Meaning>([
  'make',
  'model',
  'trim',
  'series',
  'style',
  'bodyStyle',
  'driveType',
  'driveTrain',
  'interior',
  'exterior',
  'transmission',
  'engine',
  'fuelType',
  'description',
  'condition',
  'status',
  'type',
]);

export function recognise(heading: string): Recognition | null {
  if (heading.length > LIMITS.shortText) return null;
  const name = withoutCurrency(heading);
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
  return recognise(heading)?.meaning ?? null;
}

function lookUp(name: string): Recognition | undefined {
  return PATTERNS.find(({ pattern }) => pattern.test(name));
}
