import type { Vehicle } from '@forecourt/contracts';
import { useGetOne } from 'react-admin';
import { useParams } from 'react-router-dom';
import { BackLink } from '../../../shared/ui/BackLink';
import { Loaded } from '../../../shared/ui/Loaded';
import { PageTitle } from '../../../shared/ui/PageTitle';
import { paths } from '../../paths';
import { MISSING_VEHICLE } from '../vehicle-parts';
import { VehicleForm } from './VehicleForm';

export default function EditVehicle() {
  const { vehicleId = '' } = useParams();
  // Read afresh and only once: a cached list row lacks fields, and a refresh must not end the form.
  const query = useGetOne<Vehicle>(
    'vehicles',
    { id: vehicleId, meta: { toEdit: true } },
    { gcTime: 0, staleTime: 'static' },
  );
  return (
    <div className="stack">
      <PageTitle>Edit vehicle</PageTitle>
      <BackLink to={paths.vehicle(vehicleId)}>Back to the vehicle</BackLink>
      <h1>Edit vehicle</h1>
      <Loaded query={query} subject="vehicle" missing={MISSING_VEHICLE}>
        {(vehicle) => <VehicleForm key={vehicle.id} vehicle={vehicle} />}
      </Loaded>
    </div>
  );
}
