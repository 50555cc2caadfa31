import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router-dom';
import { OfferAmount } from '../../shared/offer/OfferAmount';
import { OfferLayout } from '../../shared/offer/OfferLayout';
import { OfferVehicle } from '../../shared/offer/OfferVehicle';
import { shopPaths } from '../../shared/shop-paths';
import { BackLink } from '../../shared/ui/BackLink';
import { Loaded } from '../../shared/ui/Loaded';
import { Notice } from '../../shared/ui/Notice';
import { PageTitle } from '../../shared/ui/PageTitle';
import { api, channelFor } from '../api';
import { describeStatus } from './offer-status';

const MISSING = (
  <Notice title="We could not find this offer">
    If you made it with another email address, sign out and sign in with that one.
  </Notice>
);

export function OfferPage() {
  const { offerId = '' } = useParams();
  const query = useQuery({ queryKey: ['offers', offerId], queryFn: () => api.offer(offerId) });

  return (
    <div className="stack">
      <PageTitle>Your offer</PageTitle>
      <BackLink to={shopPaths.offers}>All my offers</BackLink>
      <h1>Your offer</h1>
      <Loaded query={query} subject="offer" missing={MISSING}>
        {(offer) => (
          <OfferLayout channel={channelFor(offer.id)} partner={offer.dealershipName}>
            <OfferVehicle offer={offer} to={shopPaths.car(offer.vehicleId)} />
            <OfferAmount offer={offer} />
            <p role="status">{describeStatus(offer)}</p>
          </OfferLayout>
        )}
      </Loaded>
    </div>
  );
}
