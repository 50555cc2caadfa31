import type { Vehicle } from '@forecourt/contracts';
import { hasCode, isTransient } from '../../../shared/api/api-error';
import { vehicleActions } from '../actions';
import { changedFields, differs, valuesOf, type FieldName, type FormValues } from './fields';
import { mergeEdits, withFields, type Clash } from './merge';
import { toUpdateBody } from './requests';

const MOST_TRIES = 5;

export interface Editor {
  /** Answers the fields in which to take their value, or null to save nothing yet. */
  settle: (clash: Clash) => Promise<FieldName[] | null>;
  /** The edit now starts from `stored`, and has taken in someone else's change to `taken`. */
  rebase: (stored: Vehicle, values: FormValues, taken: FieldName[]) => void;
  /** The values of a save that got no answer, and may have arrived all the same. */
  unanswered: { current?: FormValues };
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
  const base = await baseOf(stored, editor);
  const changed = changedFields(base, values);
  if (changed.length === 0) return true;

  try {
    await vehicleActions.update(stored, toUpdateBody(values, changed));
  } catch (error) {
    if (isTransient(error)) editor.unanswered.current = values;
    if (!hasCode(error, 'vehicle_changed') || triesLeft === 1) throw error;
    const latest = await vehicleActions.latest(stored.id);
    const theirs = valuesOf(latest);
    const { merged, taken, clashing } = mergeEdits(base, values, theirs);
    const yielded =
      clashing.length > 0 ? await editor.settle({ mine: values, theirs, fields: clashing }) : [];
    if (!yielded) return false;

    editor.unanswered.current = undefined;
    const agreed = withFields(merged, theirs, yielded);
    editor.rebase(latest, agreed, taken);
    return saveDetails(latest, agreed, editor, triesLeft - 1);
  }

  editor.unanswered.current = undefined;
  const saved = await vehicleActions.latest(stored.id);
  editor.rebase(saved, valuesOf(saved), []);
  return true;
}

/** What the dealer's edit starts from: the car as it was read, and any of their work that arrived. */
async function baseOf(stored: Vehicle, { unanswered: { current: sent } }: Editor) {
  const base = valuesOf(stored);
  if (!sent) return base;
  const latest = valuesOf(await vehicleActions.latest(stored.id));
  const arrived = changedFields(base, sent).filter((name) => !differs(sent, latest, name));
  return withFields(base, sent, arrived);
}
