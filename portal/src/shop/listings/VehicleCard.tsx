import { formatNumber, shopPaths, type FoundListing } from '@forecourt/contracts';
import { Link } from 'react-router-dom';
import { formatMiles, formatPrice, joinFacts } from '../../shared/format';
import { Photo } from '../../shared/vehicle/Photo';
import { VehicleBadges } from './VehicleBadges';

const describeDistance = (miles: number) =>
  miles < 1 ? 'under 1 mi away' : `${formatNumber(Math.round(miles))} mi away`;

export function VehicleCard({ listing }: { listing: FoundListing }) {
  const { dealership, distanceMiles, photoCount } = listing;
  return (
    <li className="listing-card">
      <Photo url={listing.pictures[0]?.image.url} />
      {photoCount > 1 && <span className="listing-photo-count">{photoCount} photos</span>}
      <div>
        <h2>
          <Link to={shopPaths.vehicle(listing.id)}>{listing.title}</Link>
        </h2>
        <p className="muted">
          {joinFacts(formatMiles(listing.odometer), listing.bodyStyle, listing.fuelType)}
        </p>
        <VehicleBadges listing={listing} />
        <strong>{formatPrice(listing)}</strong>
        <p className="muted">
          {joinFacts(dealership.name, distanceMiles !== null && describeDistance(distanceMiles))}
        </p>
      </div>
    </li>
  );
}
