import { changedFields, differs, type FieldName, type FormValues } from './fields';

/** Two edits of one car, and the fields that they changed in different ways. */
export interface Clash {
  mine: FormValues;
  theirs: FormValues;
  fields: FieldName[];
}

export function withFields(values: FormValues, from: FormValues, names: FieldName[]): FormValues {
  return {
    ...values,
    ...Object.fromEntries(names.map((name) => [name, from[name]])),
    ...(names.includes('odometer') && { odometerUnit: from.odometerUnit }),
  };
}

/** Takes in what only they changed since `base`. Where both changed a field, mine stays for now. */
export function mergeEdits(base: FormValues, mine: FormValues, theirs: FormValues) {
  const disagreed = changedFields(base, theirs).filter((name) => differs(mine, theirs, name));
  const taken = disagreed.filter((name) => !differs(base, mine, name));
  return {
    merged: withFields(mine, theirs, taken),
    taken,
    clashing: disagreed.filter((name) => !taken.includes(name)),
  };
}
