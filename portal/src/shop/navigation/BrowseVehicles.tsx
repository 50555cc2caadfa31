import { Link } from 'react-router-dom';
import { MARKETPLACE, useVisit } from './visit';

/** A link back to the search, for pages with nothing else to offer. */
export function BrowseVehicles() {
  return (
    <Link className="button" to={(useVisit() ?? MARKETPLACE).home}>
      Browse cars
    </Link>
  );
}
