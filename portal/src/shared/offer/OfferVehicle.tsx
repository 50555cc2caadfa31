import type { Offer } from '@forecourt/contracts';
import { Link } from 'react-router-dom';
import { Photo } from '../vehicle/Photo';
import './offer.css';

/** The vehicle that an offer is for, as a link if it has somewhere to lead. */
export function OfferVehicle({ offer, to }: { offer: Offer; to: string | null }) {
  return (
    <div className="offer-vehicle">
      <Photo url={offer.vehicle.photoUrl} />
      <div>
        {to ? <Link to={to}>{offer.vehicle.title}</Link> : <strong>{offer.vehicle.title}</strong>}
        <p className="muted">{offer.dealershipName}</p>
      </div>
    </div>
  );
}
