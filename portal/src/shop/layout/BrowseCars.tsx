import { Link } from 'react-router-dom';
import { shopPaths } from '../../shared/shop-paths';

/** The way on from a dead end. */
export function BrowseCars() {
  return (
    <Link className="button" to={shopPaths.cars}>
      Browse cars
    </Link>
  );
}
