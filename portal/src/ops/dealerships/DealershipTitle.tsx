import type { Business } from '@forecourt/contracts';
import { Link } from 'react-router-dom';
import { RowTitle } from '../../backoffice/lists/Row';
import { paths } from '../paths';
import { StandingBadges } from './standing';

export function DealershipTitle({ business }: { business: Business }) {
  return (
    <RowTitle title={<Link to={paths.dealership(business.id)}>{business.dealershipName}</Link>}>
      <StandingBadges business={business} />
    </RowTitle>
  );
}
