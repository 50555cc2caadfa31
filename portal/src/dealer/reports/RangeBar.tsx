import { WHOLE_GROUP, type Report } from '@forecourt/contracts';
import { Stack, TextField } from '@mui/material';
import { useState } from 'react';
import { ErrorMessage } from '../../shared/ui/ErrorMessage';
import type { ReportQuery } from '../providers/methods/reports';
import { useCurrentUser } from '../session/current-user';
import { validateRange, namedRanges, type Range } from './ranges';

interface Props {
  query: ReportQuery;
  dealerships: Report['dealerships'];
  onChange: (changes: Record<string, string>) => void;
}

const CUSTOM = 'Custom';
const FIELD = { size: 'small', sx: { flex: '1 1 150px', maxWidth: { sm: 200 } } } as const;
const MENU = {
  size: 'small',
  select: true,
  slotProps: { select: { native: true } },
  sx: { flex: '1 1 240px', maxWidth: { sm: 240 } },
} as const;

const isSame = (a: Range, b: Range) => a.from === b.from && a.to === b.to;

export function RangeBar({ query, dealerships, onChange }: Props) {
  const { businessId } = useCurrentUser();
  // A date passes through impossible values as it is typed, which the report does not follow.
  const [typed, setTyped] = useState<{ range: Range; over: Range } | null>(null);
  const range = typed && isSame(typed.over, query) ? typed.range : query;
  const problem = validateRange(range);
  const named = namedRanges();
  const name = Object.entries(named).find(([, one]) => isSame(one, range))?.[0] ?? CUSTOM;

  function choose({ from, to }: Range) {
    setTyped({ range: { from, to }, over: query });
    if (!validateRange({ from, to })) onChange({ from, to });
  }

  const dayField = (end: keyof Range, label: string) => (
    <TextField
      {...FIELD}
      type="date"
      label={label}
      value={range[end]}
      error={problem !== null}
      onChange={({ target }) => choose({ ...range, [end]: target.value })}
      slotProps={{ inputLabel: { shrink: true } }}
    />
  );

  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
      <TextField
        {...MENU}
        label="Period"
        value={name}
        onChange={({ target }) => choose(named[target.value] ?? range)}
      >
        {Object.keys(named).map((option) => (
          <option key={option}>{option}</option>
        ))}
        <option disabled>{CUSTOM}</option>
      </TextField>
      {dayField('from', 'From')}
      {dayField('to', 'To')}
      {dealerships.length > 1 && (
        <TextField
          {...MENU}
          label="Dealership"
          value={query.dealership ?? businessId}
          onChange={({ target }) => onChange({ dealership: target.value })}
        >
          <option value={WHOLE_GROUP}>All dealerships</option>
          {dealerships.map((one) => (
            <option key={one.businessId} value={one.businessId}>
              {one.dealershipName}
            </option>
          ))}
        </TextField>
      )}
      <ErrorMessage>{problem}</ErrorMessage>
    </Stack>
  );
}
