import { FEED_FIELDS, formatCount, type FeedColumn, type FeedField } from '@forecourt/contracts';
import ExpandMore from '@mui/icons-material/ExpandMoreRounded';
import { Button, Typography } from '@mui/material';
import { useState } from 'react';
import { GUTTER } from '../../../backoffice/ui/Section';
import { ChoiceRow } from '../ChoiceRow';
import { FieldMenu, LEFT_OUT } from './FieldMenu';
import type { Draft } from './useDraft';

/** What matters most comes first, wherever the file has it. */
const FIRST: FeedField[] = ['specialPrice', 'price', 'listPrice', 'vin', 'stockNumber', 'odometer'];
const FIELD_ORDER = [...new Set([...FIRST, ...Object.keys(FEED_FIELDS)])];

interface Props {
  columns: FeedColumn[];
  /** Without one, the columns can only be read. */
  draft?: Draft;
}

/** An export can have a hundred columns that we do not need, so those are folded away. */
export function ColumnList({ columns, draft }: Props) {
  const [isExpanded, setExpanded] = useState(false);
  const used = FIELD_ORDER.flatMap((field) => columns.filter((column) => column.field === field));
  const unused = columns.filter(({ field }) => field === null);
  const rows = (some: FeedColumn[]) =>
    some.map((column) => <ColumnRow key={column.key} column={column} draft={draft} />);

  return (
    <>
      <ul aria-label="Columns in use">{rows(used)}</ul>
      {unused.length > 0 && (
        <Button
          fullWidth
          aria-expanded={isExpanded}
          endIcon={<ExpandMore sx={{ rotate: isExpanded ? '180deg' : 'none' }} />}
          onClick={() => setExpanded(!isExpanded)}
          sx={{
            justifyContent: 'space-between',
            minHeight: 48,
            px: GUTTER,
            borderTop: '1px solid var(--line)',
            borderRadius: 0,
            '&.Mui-focusVisible': { outlineOffset: -4 },
          }}
        >
          {formatCount(unused.length, 'column')} left out
        </Button>
      )}
      {isExpanded && <ul aria-label="Columns left out">{rows(unused)}</ul>}
    </>
  );
}

function ColumnRow({ column, draft }: { column: FeedColumn; draft?: Draft }) {
  const { heading, samples, field, isCost } = column;
  if (isCost) {
    return (
      <ChoiceRow title={heading} note="Your cost">
        <Typography variant="body2">Never read or stored</Typography>
      </ChoiceRow>
    );
  }
  return (
    <ChoiceRow title={heading} note={samples.join(' · ') || (draft ? 'Empty' : '')}>
      {draft ? (
        <FieldMenu column={column} draft={draft} />
      ) : (
        <Typography variant="body2">{field ? FEED_FIELDS[field] : LEFT_OUT}</Typography>
      )}
    </ChoiceRow>
  );
}
