import Tune from '@mui/icons-material/TuneRounded';
import { Box, Button, Tab, Tabs } from '@mui/material';
import { lazy, Suspense, useState } from 'react';
import { SearchInput } from '../../../backoffice/lists/SearchInput';
import { STATUS_TABS, useVehicleFilter } from './filter';
import { FilterChips } from './FilterChips';
import { SortMenu } from './SortMenu';

const FilterModal = lazy(() => import('./FilterModal'));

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
        <SearchInput label="Search vehicles" placeholder="VIN or its last digits, stock, words" />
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
