import { LIMITS, TEXTS, formatCount, type Vehicle } from '@forecourt/contracts';
import { Button, Paper, useMediaQuery } from '@mui/material';
import { ListBase, Pagination, useListContext, type SortPayload } from 'react-admin';
import { Loaded } from '../../shared/ui/Loaded';
import { Notice } from '../../shared/ui/Notice';
import { PageTitle } from '../../shared/ui/PageTitle';
import { SyncButton } from '../sync/SyncButton';
import { VehicleCards } from './VehicleCards';
import { useVehicleFilter, VehicleFilters } from './VehicleFilters';
import { VehicleTable } from './VehicleTable';

const NEWEST_FIRST: SortPayload = { field: 'createdAt', order: 'DESC' };

export default function VehicleList() {
  return (
    <ListBase<Vehicle> resource="vehicles" perPage={LIMITS.specListPage} sort={NEWEST_FIRST}>
      <PageTitle>{TEXTS.shell.vehicles}</PageTitle>
      <Inventory />
    </ListBase>
  );
}

function Inventory() {
  const list = useListContext<Vehicle>();
  const { isFiltered } = useVehicleFilter();
  const isLotEmpty = list.total === 0 && !isFiltered && !list.isPlaceholderData;

  return (
    <div className="stack">
      <div>
        <h1>{TEXTS.shell.vehicles}</h1>
        <p className="muted" role="status">
          {list.total === undefined
            ? 'Your inventory'
            : `${formatCount(list.total, 'vehicle')} ${isFiltered ? 'found' : 'in your inventory'}`}
        </p>
      </div>
      <Paper variant="outlined" sx={{ borderRadius: 'var(--radius)', overflow: 'hidden' }}>
        {isLotEmpty ? (
          <Notice title="Your lot is empty" action={<SyncButton variant="contained" />}>
            Connect the inventory feed from your dealer management system and your cars will be
            listed here and in the storefront.
          </Notice>
        ) : (
          <>
            <VehicleFilters />
            <Loaded query={list} subject="vehicles">
              {(vehicles) => <Results vehicles={vehicles} />}
            </Loaded>
          </>
        )}
      </Paper>
    </div>
  );
}

function Results({ vehicles }: { vehicles: Vehicle[] }) {
  const fitsTable = useMediaQuery((theme) => theme.breakpoints.up('md'), { noSsr: true });
  const { clear } = useVehicleFilter();

  if (vehicles.length === 0) {
    const showAll = (
      <Button variant="outlined" onClick={clear}>
        Show all vehicles
      </Button>
    );
    return (
      <Notice title="No vehicles match" action={showAll}>
        Try a make, a model, a stock number or a VIN.
      </Notice>
    );
  }
  return (
    <>
      {fitsTable ? <VehicleTable /> : <VehicleCards vehicles={vehicles} />}
      <Pagination rowsPerPageOptions={[]} />
    </>
  );
}
