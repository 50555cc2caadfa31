import { LIMITS } from '@forecourt/contracts';
import Search from '@mui/icons-material/SearchRounded';
import Tune from '@mui/icons-material/TuneRounded';
import { Box, Button, Tab, Tabs } from '@mui/material';
import { lazy, Suspense, useState } from 'react';
import { FilterLiveForm, TextInput } from 'react-admin';
import { STATUS_TABS, useVehicleFilter } from './filter';
import { FilterChips } from './FilterChips';
import { SortMenu } from './SortMenu';

const FilterModal = lazy(() => import('./FilterModal'));

const SEARCH_DELAY_MS = 250;

export function VehicleFilters() {
  const [isModalOpen, setModalOpen] = useState(false);
  return (
    <>
      <StatusTabs />
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'auto minmax(0, 1fr)', sm: 'minmax(0, 1fr) auto 200px' },
          gap: { xs: 1, md: 1.5 },
          alignItems: 'center',
          p: { xs: 1.5, md: 2 },
          borderBlock: '1px solid var(--line)',
          '& > form': { gridColumn: { xs: '1 / -1', sm: 'auto' } },
        }}
      >
        <FilterLiveForm debounce={SEARCH_DELAY_MS}>
          <TextInput
            source="q"
            type="search"
            size="small"
            label={false}
            helperText={false}
            placeholder="VIN or its last digits, stock, words"
            slotProps={{
              input: { startAdornment: <Search fontSize="small" color="action" sx={{ mr: 1 }} /> },
              htmlInput: { 'aria-label': 'Search vehicles', maxLength: LIMITS.shortText },
            }}
          />
        </FilterLiveForm>
        <Button
          variant="outlined"
          startIcon={<Tune />}
          aria-haspopup="dialog"
          onClick={() => setModalOpen(true)}
        >
          Filters
        </Button>
        <SortMenu />
        <FilterChips />
      </Box>
      <Suspense>{isModalOpen && <FilterModal onClose={() => setModalOpen(false)} />}</Suspense>
    </>
  );
}

function StatusTabs() {
  const { filter, change } = useVehicleFilter();
  const chosen = STATUS_TABS.findIndex((tab) =>
    (['sellingStatus', 'enabled', 'archived'] as const).every(
      (name) => tab.filter[name] === filter[name],
    ),
  );
  return (
    <Tabs
      aria-label="Status"
      variant="scrollable"
      scrollButtons={false}
      value={chosen === -1 ? false : chosen}
      onChange={(_, index: number) => change(STATUS_TABS[index]?.filter ?? {})}
      sx={{ px: { md: 1 }, pt: 0.5 }}
    >
      {STATUS_TABS.map(({ label }) => (
        <Tab key={label} label={label} />
      ))}
    </Tabs>
  );
}
