import { TEXTS, formatCount, type Vehicle } from '@forecourt/contracts';
import { Box, Link, Typography } from '@mui/material';
import { DataTable } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { formatMiles, formatPrice, formatVehicleAge } from '../../shared/format';
import { TimeAgo } from '../../shared/ui/TimeAgo';
import { Photo } from '../../shared/vehicle/Photo';
import { paths } from '../paths';
import { identifiersOf, VehicleStatus } from './vehicle-parts';

const Column = DataTable.Col<Vehicle>;

export function VehicleTable() {
  return (
    <DataTable<Vehicle>
      aria-label={TEXTS.shell.vehicles}
      bulkActionButtons={false}
      rowClick={(id) => paths.vehicle(String(id))}
      sx={{ '& td:not(:first-of-type)': { whiteSpace: 'nowrap' } }}
    >
      <Column source="title" label="Vehicle" render={(vehicle) => <Name vehicle={vehicle} />} />
      <Column
        source="price"
        label="Price"
        align="right"
        render={(vehicle) =>
          vehicle.price ? <strong>{formatPrice(vehicle)}</strong> : formatPrice(vehicle)
        }
      />
      <Column
        label="Mileage"
        align="right"
        render={({ odometer }) => formatMiles(odometer) ?? '--'}
      />
      <Column label="Age" align="right" render={({ year }) => formatVehicleAge(year)} />
      <Column label="Status" render={(vehicle) => <VehicleStatus vehicle={vehicle} />} />
      <Column
        source="numberOfOffers"
        label="Offers"
        sortByOrder="DESC"
        render={({ numberOfOffers }) => <OfferCount count={numberOfOffers} />}
      />
      <Column
        source="createdAt"
        label="Added"
        sortByOrder="DESC"
        render={({ createdAt }) => <TimeAgo time={createdAt} />}
      />
    </DataTable>
  );
}

function Name({ vehicle }: { vehicle: Vehicle }) {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '78px 1fr', gap: 2, alignItems: 'center' }}>
      <Photo url={vehicle.pictures[0]?.avatar.url} />
      <Box sx={{ overflowWrap: 'anywhere' }}>
        <Link
          component={RouterLink}
          to={paths.vehicle(vehicle.id)}
          color="inherit"
          underline="hover"
          sx={{ fontWeight: 600 }}
          // The row is clickable too, and would navigate a second time.
          onClick={(event) => event.stopPropagation()}
        >
          {vehicle.title}
        </Link>
        <Typography color="textSecondary" sx={{ fontSize: '0.75rem' }}>
          {identifiersOf(vehicle)}
        </Typography>
      </Box>
    </Box>
  );
}

function OfferCount({ count }: { count: number }) {
  if (count === 0) return <span className="muted">None</span>;
  return (
    <Box component="strong" sx={{ color: 'primary.main' }}>
      {formatCount(count, 'offer')}
    </Box>
  );
}
