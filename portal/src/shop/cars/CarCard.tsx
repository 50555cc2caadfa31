import type { Listing } from '@forecourt/contracts';
import { Link } from 'react-router-dom';
import { formatMiles, formatPrice, joinFacts } from '../../shared/format';
import { shopPaths } from '../../shared/shop-paths';
import { Photo } from '../../shared/vehicle/Photo';
import { CarBadges } from './CarBadges';

export function CarCard({ listing }: { listing: Listing }) {
  return (
    <li className="car-card">
      <Photo url={listing.pictures[0]?.image.url} />
      <div>
        <h2>
          <Link to={shopPaths.car(listing.id)}>{listing.title}</Link>
        </h2>
        <p className="muted">
          {joinFacts(formatMiles(listing.odometer), listing.bodyStyle, listing.fuelType)}
        </p>
        <CarBadges listing={listing} />
        <strong>{formatPrice(listing)}</strong>
        <p className="muted">{listing.dealership.name}</p>
      </div>
    </li>
  );
}
