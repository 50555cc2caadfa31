import type { Vehicle } from '@forecourt/contracts';
import OpenInNew from '@mui/icons-material/OpenInNewRounded';
import { Box, Button } from '@mui/material';
import { useGetOne } from 'react-admin';
import { useParams } from 'react-router-dom';
import { formatPrice, formatVehicleAge, joinFacts } from '../../shared/format';
import { shopPaths } from '../../shared/shop-paths';
import { BackLink } from '../../shared/ui/BackLink';
import { Loaded } from '../../shared/ui/Loaded';
import { Notice } from '../../shared/ui/Notice';
import { PageTitle } from '../../shared/ui/PageTitle';
import { VehicleLayout } from '../../shared/vehicle/VehicleLayout';
import { VehicleOffers } from '../offers/VehicleOffers';
import { paths } from '../paths';
import { identifiersOf, VehicleStatus } from './vehicle-parts';

const MISSING = (
  <Notice title="This vehicle is not in your inventory">
    It may have been removed, or belong to another dealership.
  </Notice>
);

export default function VehiclePage() {
  const { vehicleId = '' } = useParams();
  const query = useGetOne<Vehicle>('vehicles', { id: vehicleId });
  return (
    <Box className="stack" sx={{ '--aside-width': '460px' }}>
      <BackLink to={paths.vehicles}>All vehicles</BackLink>
      <Loaded query={query} subject="vehicle" missing={MISSING}>
        {(vehicle) => <Details key={vehicle.id} vehicle={vehicle} />}
      </Loaded>
    </Box>
  );
}

function Details({ vehicle }: { vehicle: Vehicle }) {
  const { id, title, year, enabled, archived } = vehicle;
  return (
    <>
      <PageTitle>{title}</PageTitle>
      <div className="spread">
        <div>
          <h1>{title}</h1>
          <p className="muted">
            {joinFacts(identifiersOf(vehicle), year !== null && `${formatVehicleAge(year)} old`)}
          </p>
        </div>
        {enabled && !archived ? (
          <Button
            variant="outlined"
            href={shopPaths.car(id)}
            target="_blank"
            endIcon={<OpenInNew />}
          >
            View in storefront
          </Button>
        ) : (
          <p className="muted">Buyers cannot see this car.</p>
        )}
      </div>
      <VehicleLayout vehicle={vehicle}>
        <section className="panel spread" aria-label="Price and status">
          <div>
            <p className="muted">Asking price</p>
            <p className="figure">{formatPrice(vehicle)}</p>
          </div>
          <VehicleStatus vehicle={vehicle} />
        </section>
        <VehicleOffers vehicleId={id} />
      </VehicleLayout>
    </>
  );
}
