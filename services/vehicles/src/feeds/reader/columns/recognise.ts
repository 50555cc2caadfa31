import { LIMITS } from '@forecourt/contracts';
import { currencyIn, squash } from './heading';
import { VOCABULARY, type Meaning } from './vocabulary';

export interface Recognition {
  meaning: Meaning;
  /** Lower is better. */
  rank: number;
}

const PATTERNS = (Object.keys(VOCABULARY) as Meaning[]).flatMap((meaning) =>
  VOCABULARY[meaning].map((source, rank) => ({ meaning, rank, pattern: RegExp(`^(${source})$`) })),
);

// "Inventory" and "Unit" are not fillers: an inventory price or a unit price may be a cost.
const FILLER_BEFORE = /^(vehicles?|veh|car|auto|listing|item|attributes?|specs?)/;
const FILLER_AFTER = /(description|desc|name|text)$/;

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
  const currency = currencyIn(heading)?.toLowerCase();
  const name = currency
    ? squash(heading).replace(RegExp(`(in)?${currency}$`), '')
    : squash(heading);
  const bare = name.replace(FILLER_BEFORE, '');
  const exact = lookUp(name) ?? lookUp(bare);
  if (exact) return exact;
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
