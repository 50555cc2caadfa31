import type { Listing } from '@forecourt/contracts';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { useSession } from '../../shared/api/session-store';
import { formatMoney } from '../../shared/format';
import { shopPaths } from '../../shared/shop-paths';
import { api, session } from '../api';
import { BrowseCars } from '../layout/BrowseCars';
import { OfferForm } from './OfferForm';
import { describeStatus } from './offer-status';

const UNAVAILABLE = {
  pending: 'The dealer has accepted an offer on this car, so it is not taking new ones.',
  sold: 'This car has been sold.',
};

/** The buyer's standing offer on a car, or the form to make one, or why they cannot. */
export function OfferPanel({ listing }: { listing: Listing }) {
  const buyerId = useSession(session)?.buyer.id;
  const mine = useQuery({
    queryKey: ['offers', { buyerId, vehicleId: listing.id }],
    queryFn: () => api.offers({ vehicleId: listing.id }),
    enabled: buyerId !== undefined,
  });
  const standing = mine.data?.items.find(({ status }) => status !== 'rejected');

  if (standing) {
    return (
      <>
        <div>
          <h2>You offered {formatMoney(standing)}</h2>
          <p className="muted">{describeStatus(standing)}</p>
        </div>
        <Link className="button" to={shopPaths.offer(standing.id)}>
          View your offer
        </Link>
      </>
    );
  }
  if (listing.sellingStatus === 'available') return <OfferForm listing={listing} />;
  return (
    <>
      <p role="status">{UNAVAILABLE[listing.sellingStatus]}</p>
      <BrowseCars />
    </>
  );
}
