import type { Offer } from '@forecourt/contracts';
import { Link } from 'react-router-dom';
import { Photo } from '../vehicle/Photo';
import './offer.css';

/** The car that an offer is for, as a link. */
export function OfferVehicle({ offer, to }: { offer: Offer; to: string }) {
  return (
    <div className="offer-vehicle">
      <Photo url={offer.vehicle.photoUrl} />
      <div>
        <Link to={to}>{offer.vehicle.title}</Link>
        <p className="muted">{offer.dealershipName}</p>
      </div>
    </div>
  );
}
