import { FEED_FIELDS, type FeedColumn, type FeedField } from '@forecourt/contracts';
import { SelectMenu } from '../../../backoffice/ui/SelectMenu';
import type { Draft } from './useDraft';

interface Props {
  field: FeedField;
  columns: FeedColumn[];
  draft: Draft;
}

/** Picks the column for a field that we found none for. */
export function ColumnMenu({ field, columns, draft }: Props) {
  const holder = columns.find((column) => draft.fieldOf(column) === field);

  function pick(key: string) {
    if (key !== '') draft.choose(key, field);
    else if (holder) draft.choose(holder.key, null);
  }

  return (
    <SelectMenu label={FEED_FIELDS[field]} value={holder?.key ?? ''} onChange={pick}>
      <option value="">Not in this file</option>
      {columns
        .filter(({ isCost }) => !isCost)
        .map(({ key, heading, samples }) => (
          <option key={key} value={key}>
            {[heading, ...samples.slice(0, 1)].join(': ')}
          </option>
        ))}
    </SelectMenu>
  );
}
