import type { Vehicle } from '@forecourt/contracts';
import { hasCode } from '../../../shared/api/api-error';
import { vehicleActions } from '../actions';
import { changedFields, valuesOf, type FieldName, type FormValues } from './fields';
import { mergeEdits, withFields, type Clash } from './merge';
import { toUpdateBody } from './requests';

const MOST_TRIES = 5;

export interface Editor {
  /** Answers the fields in which to take their value, or null to save nothing yet. */
  settle: (clash: Clash) => Promise<FieldName[] | null>;
  /** The edit now starts from `stored`, and has taken in someone else's change to `taken`. */
  rebase: (stored: Vehicle, values: FormValues, taken: FieldName[]) => void;
}

/**
 * Sends what differs from `stored`, and answers whether it was saved.
 *
 * A version is only ever taken together with its fields, never from a photo write, which could
 * hide someone else's edit. So our own photos also cause a 409, which merges to no clash.
 */
export async function saveDetails(
  stored: Vehicle,
  values: FormValues,
  editor: Editor,
  triesLeft = MOST_TRIES,
): Promise<boolean> {
  const base = valuesOf(stored);
  const changed = changedFields(base, values);
  if (changed.length === 0) return true;

  try {
    await vehicleActions.update(stored, toUpdateBody(values, changed));
  } catch (error) {
    if (!hasCode(error, 'vehicle_changed') || triesLeft === 1) throw error;
    const latest = await vehicleActions.latest(stored.id);
    const theirs = valuesOf(latest);
    const { merged, taken, clashing } = mergeEdits(base, values, theirs);
    const yielded =
      clashing.length > 0 ? await editor.settle({ mine: values, theirs, fields: clashing }) : [];
    if (!yielded) return false;

    const agreed = withFields(merged, theirs, yielded);
    editor.rebase(latest, agreed, taken);
    return saveDetails(latest, agreed, editor, triesLeft - 1);
  }

  const saved = await vehicleActions.latest(stored.id);
  editor.rebase(saved, valuesOf(saved), []);
  return true;
}
