import type { FeedOutcome } from '@forecourt/contracts';

interface OutcomeTab {
  label: string;
  /** What it means before the run is applied, and after. */
  about: [before: string, after: string];
  /** Shown when there are none. Without it, an empty tab is left out. */
  none?: string;
}

/** In the order of the tabs. */
export const OUTCOME_TABS: Record<FeedOutcome, OutcomeTab> = {
  created: {
    label: 'New',
    about: ['These cars would be added to your lot.', 'These cars were added to your lot.'],
    none: 'No new cars',
  },
  updated: {
    label: 'Changed',
    about: [
      'These values would change. What you edited by hand stays.',
      'These values were changed. What you edited by hand stayed.',
    ],
    none: 'No changed cars',
  },
  archived: {
    label: 'Leaving',
    about: [
      'These cars would be archived. One that is listed again returns with its photos and offers.',
      'These cars were archived. One that is listed again returns with its photos and offers.',
    ],
    none: 'No cars leaving',
  },
  rejected: {
    label: 'Refused',
    about: [
      'These rows cannot be read, and would be passed over. They do not hold up the others.',
      'These rows could not be read. Mend them and send the file again.',
    ],
    none: 'No refused rows',
  },
  flagged: {
    label: 'Flagged',
    about: [
      'These cars have left the file, but would stay because you accepted an offer on them.',
      'These cars have left the file, but stayed because you accepted an offer on them.',
    ],
  },
  skipped: {
    label: 'Skipped',
    about: ['These rows were read, and would not be used.', 'These rows were read and not used.'],
  },
  unchanged: {
    label: 'Unchanged',
    about: ['These cars would stay as they are.', 'These cars stayed as they were.'],
  },
};

export const OUTCOMES_IN_ORDER = Object.keys(OUTCOME_TABS) as FeedOutcome[];
