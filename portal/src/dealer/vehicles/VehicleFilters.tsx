import { LIMITS, SELLING_STATUSES, type SellingStatus } from '@forecourt/contracts';
import Search from '@mui/icons-material/SearchRounded';
import { Box, Tab, Tabs, TextField } from '@mui/material';
import { FilterLiveForm, TextInput, useListContext, type SortPayload } from 'react-admin';
import { SELLING_BADGES } from '../../shared/vehicle/selling-status';

const SEARCH_DELAY_MS = 250;

// Both directions of every sortable column, so that the menu can always name the present order.
const SORTS: (SortPayload & { label: string })[] = [
  { field: 'createdAt', order: 'DESC', label: 'Recently added' },
  { field: 'createdAt', order: 'ASC', label: 'Longest listed' },
  { field: 'numberOfOffers', order: 'DESC', label: 'Most offers' },
  { field: 'numberOfOffers', order: 'ASC', label: 'Fewest offers' },
  { field: 'price', order: 'DESC', label: 'Highest price' },
  { field: 'price', order: 'ASC', label: 'Lowest price' },
  { field: 'year', order: 'DESC', label: 'Newest model' },
  { field: 'year', order: 'ASC', label: 'Oldest model' },
  { field: 'title', order: 'ASC', label: 'Title, A to Z' },
  { field: 'title', order: 'DESC', label: 'Title, Z to A' },
];

interface VehicleFilter {
  q?: string;
  sellingStatus?: SellingStatus;
}

export function useVehicleFilter() {
  const list = useListContext();
  const filter = list.filterValues as VehicleFilter;
  return {
    filter,
    isFiltered: Object.keys(filter).length > 0,
    change: (change: VehicleFilter) => list.setFilters({ ...filter, ...change }),
    clear: () => list.setFilters({}),
  };
}

export function VehicleFilters() {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr) 160px', md: '1fr 300px 190px' },
        gap: 1.5,
        alignItems: 'center',
        p: { xs: 1.5, md: 2 },
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <StatusTabs />
      <FilterLiveForm debounce={SEARCH_DELAY_MS}>
        <TextInput
          source="q"
          type="search"
          size="small"
          label={false}
          helperText={false}
          placeholder="Search"
          slotProps={{
            input: { startAdornment: <Search fontSize="small" color="action" sx={{ mr: 1 }} /> },
            htmlInput: { 'aria-label': 'Search vehicles', maxLength: LIMITS.shortText },
          }}
        />
      </FilterLiveForm>
      <SortMenu />
    </Box>
  );
}

function StatusTabs() {
  const { filter, change } = useVehicleFilter();
  return (
    <Tabs
      aria-label="Status"
      value={filter.sellingStatus ?? 'all'}
      onChange={(_, value: SellingStatus | 'all') =>
        change({ sellingStatus: value === 'all' ? undefined : value })
      }
      sx={{ gridColumn: { xs: '1 / -1', md: 'auto' } }}
    >
      <Tab value="all" label="All" />
      {SELLING_STATUSES.map((status) => (
        <Tab key={status} value={status} label={SELLING_BADGES[status].label} />
      ))}
    </Tabs>
  );
}

function SortMenu() {
  const { sort, setSort } = useListContext();
  return (
    <TextField
      select
      size="small"
      value={SORTS.findIndex(({ field, order }) => field === sort.field && order === sort.order)}
      onChange={({ target }) => {
        const chosen = SORTS[Number(target.value)];
        if (chosen) setSort({ field: chosen.field, order: chosen.order });
      }}
      slotProps={{ select: { native: true }, htmlInput: { 'aria-label': 'Sort by' } }}
    >
      {SORTS.map(({ label }, index) => (
        <option key={label} value={index}>
          {label}
        </option>
      ))}
    </TextField>
  );
}
