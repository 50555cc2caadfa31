import { Box, Stack, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { GUTTER } from '../ui/Section';
import { SearchInput } from './SearchInput';

export type Filter = Record<string, string | undefined>;

export function useListFilter<Values extends object = Filter>() {
  const list = useListContext();
  const filter = list.filterValues as Values;
  return {
    filter,
    isFiltered: Object.keys(filter).length > 0,
    change: (change: Values) => list.setFilters({ ...filter, ...change }),
    clear: () => list.setFilters({}),
  };
}

export function FilterBar({ children }: { children: ReactNode }) {
  return (
    <Stack
      direction="row"
      sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1, px: GUTTER, pb: 2 }}
    >
      {children}
    </Stack>
  );
}

export function SearchFilter({ label }: { label: string }) {
  return (
    <Box sx={{ flex: '1 1 260px', maxWidth: { sm: 360 } }}>
      <SearchInput label={label} />
    </Box>
  );
}

interface MenuProps {
  source: string;
  label: string;
  /** Names the option that filters nothing. */
  any: string;
  /** By value. */
  options: Record<string, { label: string }>;
  /** A narrower filter, which a change of this one would contradict. */
  resets?: string;
}

export function MenuFilter({ source, label, any, options, resets }: MenuProps) {
  const { filter, change } = useListFilter();
  return (
    <TextField
      select
      size="small"
      value={filter[source] ?? ''}
      onChange={({ target }) =>
        change({ ...(resets && { [resets]: undefined }), [source]: target.value || undefined })
      }
      slotProps={{ select: { native: true }, htmlInput: { 'aria-label': label } }}
      sx={{ flex: '1 1 140px', maxWidth: { sm: 220 } }}
    >
      <option value="">{any}</option>
      {Object.entries(options).map(([value, option]) => (
        <option key={value} value={value}>
          {option.label}
        </option>
      ))}
    </TextField>
  );
}
