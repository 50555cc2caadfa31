import type { FeedField } from '@forecourt/contracts';

/** A column of the file, while its field is worked out. */
export interface Candidate {
  index: number;
  key: string;
  heading: string;
  /** Its filled cells in the sample. None for a cost column. */
  values: string[];
  isCost: boolean;
  field: FeedField | null;
  /** Among the columns of one field, lower is better. */
  rank: number;
  /** Its heading is not recognized, so its field may be guessed from its values. */
  isUnknown: boolean;
  isChosen: boolean;
}

/** Whether nothing is yet known, guessed or chosen about it. */
export function isUnassigned({ isUnknown, isCost, isChosen, field }: Candidate): boolean {
  return isUnknown && !isCost && !isChosen && field === null;
}

export function fieldsOf(candidates: Candidate[]): Set<FeedField> {
  return new Set(candidates.flatMap(({ field }) => field ?? []));
}
