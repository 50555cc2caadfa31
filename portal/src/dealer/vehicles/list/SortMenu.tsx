import type { VehicleSort } from '@forecourt/contracts';
import { TextField } from '@mui/material';
import { useCanAccess, useListContext } from 'react-admin';

// Both directions of every sortable column, so that the menu can always name the present order.
const LABELS = {
  createdAt: { DESC: 'Recently added', ASC: 'First added' },
  daysListed: { DESC: 'Longest listed', ASC: 'Shortest listed' },
  updatedAt: { DESC: 'Recently changed', ASC: 'Longest unchanged' },
  numberOfOffers: { DESC: 'Most offers', ASC: 'Fewest offers' },
  price: { DESC: 'Highest price', ASC: 'Lowest price' },
  odometer: { ASC: 'Lowest mileage', DESC: 'Highest mileage' },
  year: { DESC: 'Newest model', ASC: 'Oldest model' },
  title: { ASC: 'Title, A to Z', DESC: 'Title, Z to A' },
  make: { ASC: 'Make, A to Z', DESC: 'Make, Z to A' },
  stockNumber: { ASC: 'Stock, A to Z', DESC: 'Stock, Z to A' },
} satisfies Partial<Record<VehicleSort, { ASC: string; DESC: string }>>;

const SORTS = Object.entries(LABELS).flatMap(([field, labels]) =>
  Object.entries(labels).map(([order, label]) => ({
    field,
    order: order as 'ASC' | 'DESC',
    label,
  })),
);

export function SortMenu() {
  const { sort, setSort } = useListContext();
  const { canAccess: showsOffers } = useCanAccess({ resource: 'offers', action: 'list' });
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
      {SORTS.map(
        ({ field, label }, index) =>
          (showsOffers || field !== 'numberOfOffers') && (
            <option key={label} value={index}>
              {label}
            </option>
          ),
      )}
    </TextField>
  );
}
