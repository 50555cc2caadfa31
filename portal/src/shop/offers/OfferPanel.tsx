import { shopPaths, type Listing } from '@forecourt/contracts';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { useSession } from '../../shared/api/session-store';
import { formatOfferAmount } from '../../shared/offer/offer-labels';
import { api, session } from '../api';
import { BrowseVehicles } from '../layout/BrowseVehicles';
import { OfferForm } from './OfferForm';
import { describeStatus } from './offer-status';
import { nameOf, standingAmong } from './opening';
import { UnsentOpening } from './UnsentOpening';
import { useOpening } from './useOpening';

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
  const standing = standingAmong(mine.data?.items ?? [], listing);
  // Held here, since signing in can replace the form while what it holds is still on its way.
  const state = useOpening(listing);
  const { draft, opening } = state;

  if (standing) {
    const isQuestion = standing.amount === null;
    return (
      <>
        <UnsentOpening listing={listing} standing={standing} state={state} />
        <div>
          <h2>
            {isQuestion
              ? 'You asked about this car'
              : `Your offer stands at ${formatOfferAmount(standing)}`}
          </h2>
          <p className="muted">{describeStatus(standing)}</p>
        </div>
        <Link className="button" to={shopPaths.offer(standing.id)}>
          {isQuestion ? 'View your question' : 'View your offer'}
        </Link>
      </>
    );
  }
  return (
    <>
      {mine.error && !mine.data && (
        <p className="error-text" role="alert">
          We could not check whether you have an offer on this car. {mine.error.message}
        </p>
      )}
      {listing.sellingStatus === 'available' ? (
        <OfferForm listing={listing} state={state} />
      ) : (
        <>
          <p role="status">
            {UNAVAILABLE[listing.sellingStatus]}
            {opening &&
              draft.submitted &&
              !draft.mayHaveArrived &&
              ` Your ${nameOf(opening, listing)} was not sent.`}
          </p>
          <BrowseVehicles />
        </>
      )}
    </>
  );
}
