import { FEED_FIELDS, type FeedColumn, type FeedField } from '@forecourt/contracts';
import { SelectMenu } from '../../../backoffice/ui/SelectMenu';
import type { Draft } from './useDraft';

export const LEFT_OUT = 'Leave it out';

export function FieldMenu({ column, draft }: { column: FeedColumn; draft: Draft }) {
  return (
    <SelectMenu
      hidesLabel
      label={`What the column ${column.heading} holds`}
      value={draft.fieldOf(column) ?? ''}
      onChange={(value) => draft.choose(column.key, value === '' ? null : (value as FeedField))}
    >
      <option value="">{LEFT_OUT}</option>
      {Object.entries(FEED_FIELDS).map(([field, label]) => (
        <option key={field} value={field}>
          {label}
        </option>
      ))}
    </SelectMenu>
  );
}
