import type { DelegateKey, KeyStatus, Vehicle } from '@forecourt/contracts';
import Key from '@mui/icons-material/KeyRounded';
import Support from '@mui/icons-material/SupportAgentRounded';
import { Typography } from '@mui/material';
import { useReference } from 'react-admin';
import { Link } from 'react-router-dom';
import { useRecord } from '../../../backoffice/data/useRecord';
import { Row, RowIcon, RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { formatDateTime } from '../../../backoffice/ui/date-time';
import { Badge, type BadgeProps } from '../../../shared/ui/Badge';
import { TimeAgo } from '../../../shared/ui/TimeAgo';
import { paths } from '../../paths';
import { useIsGated } from '../../session/current-user';
import { KeyActivityButton } from './KeyActivityButton';
import { RevokeKeyButton } from './RevokeKeyButton';

export const KEY_BADGES: Record<KeyStatus, BadgeProps> = {
  active: { tone: 'positive', label: 'Active' },
  expired: { tone: 'neutral', label: 'Expired' },
  revoked: { tone: 'danger', label: 'Revoked' },
};

export function KeyRow() {
  const delegateKey = useRecord<DelegateKey>();
  const { id, label, isSupport, reason, issuedBy, vehicleId, status } = delegateKey;
  const { createdAt, expiresAt, lastOpenedAt } = delegateKey;

  const actions = (
    <>
      {lastOpenedAt && <KeyActivityButton keyId={id} />}
      <RevokeKeyButton
        resource="delegate-keys"
        effect="Its link stops working, and anyone who is using it is logged out at once."
      />
    </>
  );
  return (
    <Row
      icon={<RowIcon icon={isSupport ? Support : Key} />}
      actions={actions}
      isHighlighted={isSupport}
    >
      <RowTitle title={label}>
        <Badge {...KEY_BADGES[status]} />
        {isSupport && <Badge tone="strong" label="Issued by an operator" />}
      </RowTitle>
      {reason && <Typography variant="body2">Reason: {reason}</Typography>}
      <RowNote>
        {vehicleId ? <OnlyVehicle id={vehicleId} /> : 'Every car'}
        {status !== 'revoked' &&
          ` · ${status === 'active' ? 'Works until' : 'Ended'} ${formatDateTime(expiresAt)}`}
      </RowNote>
      <RowNote>
        Issued by {issuedBy} <TimeAgo time={createdAt} /> ·{' '}
        {lastOpenedAt ? (
          <>
            Last opened <TimeAgo time={lastOpenedAt} />
          </>
        ) : (
          'Never opened'
        )}
      </RowNote>
    </Row>
  );
}

function OnlyVehicle({ id }: { id: string }) {
  const { referenceRecord: vehicle } = useReference<Vehicle>({
    reference: 'vehicles',
    id,
    options: { enabled: !useIsGated() },
  });
  return <>Only {vehicle ? <Link to={paths.vehicle(id)}>{vehicle.title}</Link> : 'one car'}</>;
}
