import type { Vehicle } from '@forecourt/contracts';
import { useEditController } from 'react-admin';
import { useParams } from 'react-router-dom';
import { BackLink } from '../../../shared/ui/BackLink';
import { Loaded } from '../../../shared/ui/Loaded';
import { PageTitle } from '../../../shared/ui/PageTitle';
import { RECORD_QUERY } from '../../../backoffice/data/record-query';
import { paths } from '../../paths';
import { MISSING_VEHICLE } from '../vehicle-parts';
import { VehicleForm } from './VehicleForm';

export default function VehicleEdit() {
  const { id = '' } = useParams();
  const {
    record: data,
    error,
    refetch,
  } = useEditController<Vehicle>({
    mutationMode: 'pessimistic',
    // Read afresh and only once: a cached list row lacks fields, and a refresh must not end the form.
    queryOptions: { ...RECORD_QUERY, meta: { toEdit: true }, gcTime: 0, staleTime: 'static' },
  });
  return (
    <div className="stack">
      <PageTitle>Edit vehicle</PageTitle>
      <BackLink to={paths.vehicle(id)}>Back to the vehicle</BackLink>
      <h1>Edit vehicle</h1>
      <Loaded query={{ data, error, refetch }} subject="vehicle" missing={MISSING_VEHICLE}>
        {(vehicle) => <VehicleForm key={vehicle.id} vehicle={vehicle} />}
      </Loaded>
    </div>
  );
}
