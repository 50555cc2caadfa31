import { LIMITS } from '@forecourt/contracts';
import Search from '@mui/icons-material/SearchRounded';
import { Box, Stack, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { FilterLiveForm, TextInput, useListContext } from 'react-admin';
import { GUTTER } from '../Section';

export const SEARCH_DELAY_MS = 250;

type Filter = Record<string, string | undefined>;

export function useListFilter() {
  const list = useListContext();
  const filter = list.filterValues as Filter;
  return {
    filter,
    isFiltered: Object.keys(filter).length > 0,
    change: (change: Filter) => list.setFilters({ ...filter, ...change }),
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
      <FilterLiveForm debounce={SEARCH_DELAY_MS}>
        <TextInput
          source="q"
          type="search"
          size="small"
          label={false}
          helperText={false}
          placeholder={label}
          slotProps={{
            input: { startAdornment: <Search fontSize="small" color="action" sx={{ mr: 1 }} /> },
            htmlInput: { 'aria-label': label, maxLength: LIMITS.shortText },
          }}
        />
      </FilterLiveForm>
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
