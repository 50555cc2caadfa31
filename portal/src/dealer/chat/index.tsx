import { Resource } from 'react-admin';
import { notFoundRoute, screenRoute } from '../components/routes';

/** An offer's page is its conversation. */
export const offers = (
  <Resource name="offers">
    {screenRoute(':vehicleId/:id', { action: 'show' }, () => import('./OfferShow'))}
    {notFoundRoute}
  </Resource>
);
