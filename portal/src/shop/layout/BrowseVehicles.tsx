import { Link } from 'react-router-dom';
import { MARKETPLACE, useVisit } from '../storefront/visit';

/** The way on from a dead end. */
export function BrowseVehicles() {
  return (
    <Link className="button" to={(useVisit() ?? MARKETPLACE).home}>
      Browse cars
    </Link>
  );
}
