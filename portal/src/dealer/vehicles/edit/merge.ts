import { regeneratedTitle, TITLE_PARTS } from '@forecourt/contracts';
import { changedFields, differs, type FieldName, type FormValues } from '../form/fields';

/** Two edits of one vehicle, and the fields that they changed in different ways. */
export interface Conflict {
  mine: FormValues;
  theirs: FormValues;
  fields: FieldName[];
}

export function withFields(values: FormValues, from: FormValues, names: FieldName[]): FormValues {
  const merged = {
    ...values,
    ...Object.fromEntries(names.map((name) => [name, from[name]])),
    ...(names.includes('odometer') && { odometerUnit: from.odometerUnit }),
  };
  if (names.includes('title') || !TITLE_PARTS.some((part) => names.includes(part))) return merged;
  return { ...merged, title: regeneratedTitle(values, merged) ?? values.title };
}

const hasGeneratedTitle = (values: FormValues) => regeneratedTitle(values, values) !== null;

/** Takes in what only they changed since `base`. Where both changed a field, mine stays for now. */
export function mergeEdits(base: FormValues, mine: FormValues, theirs: FormValues) {
  // Generated titles differ because their parts do, and are settled with those.
  const titleFollows =
    [mine, theirs].every(hasGeneratedTitle) &&
    TITLE_PARTS.some((part) => differs(base, theirs, part));
  const disagreed = changedFields(base, theirs).filter(
    (name) => differs(mine, theirs, name) && !(name === 'title' && titleFollows),
  );
  const taken = disagreed.filter((name) => !differs(base, mine, name));
  return {
    merged: withFields(mine, theirs, taken),
    taken,
    conflicting: disagreed.filter((name) => !taken.includes(name)),
  };
}
