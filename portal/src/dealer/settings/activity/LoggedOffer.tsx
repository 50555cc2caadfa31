import type { Offer } from '@forecourt/contracts';
import { useGetOne } from 'react-admin';
import { Navigate, useParams } from 'react-router-dom';
import { Loaded } from '../../../shared/ui/Loaded';
import { Notice } from '../../../shared/ui/Notice';
import { paths } from '../../paths';

/** The log names an offer by its id alone, while the address of its page also holds the vehicle's. */
export default function LoggedOffer() {
  const { offerId = '' } = useParams();
  const query = useGetOne<Offer>('offers', { id: offerId });
  return (
    <Loaded query={query} subject="offer" missing={<Notice title="We could not find this offer" />}>
      {({ id, vehicleId }) => <Navigate to={paths.chat(vehicleId, id)} replace />}
    </Loaded>
  );
}
