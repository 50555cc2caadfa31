import type { Business } from '@forecourt/contracts';
import { Link } from 'react-router-dom';
import { useRecord } from '../../backoffice/data/useRecord';
import { RowTitle } from '../../backoffice/lists/Row';
import { Badge } from '../../shared/ui/Badge';
import { paths } from '../paths';
import { ACCOUNT_TYPE_CHOICES, STATUS_BADGES } from './status';

export function DealershipTitle() {
  const { id, dealershipName, verificationStatus, accountType, isBypass } = useRecord<Business>();
  return (
    <RowTitle title={<Link to={paths.dealership(id)}>{dealershipName}</Link>}>
      <Badge {...STATUS_BADGES[verificationStatus]} />
      <Badge tone="neutral" label={ACCOUNT_TYPE_CHOICES[accountType].label} />
      {isBypass && <Badge tone="strong" label="Bypass" />}
    </RowTitle>
  );
}
