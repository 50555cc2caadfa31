import type { DelegateKey, KeyStatus, Vehicle } from '@forecourt/contracts';
import Key from '@mui/icons-material/KeyRounded';
import Support from '@mui/icons-material/SupportAgentRounded';
import { Typography } from '@mui/material';
import { useReference } from 'react-admin';
import { Link } from 'react-router-dom';
import { formatDateTime } from '../../../backoffice/ui/date-time';
import { Row, RowIcon, RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { ModalButton } from '../../../backoffice/ui/ModalButton';
import { Badge, type BadgeProps } from '../../../shared/ui/Badge';
import { TimeAgo } from '../../../shared/ui/TimeAgo';
import { paths } from '../../paths';
import { useIsGated } from '../useIsGated';
import { revokeKey } from './actions';
import { KeyActivityButton } from './KeyActivityButton';
import { RevokeKeyModal } from './RevokeKeyModal';

export const KEY_BADGES: Record<KeyStatus, BadgeProps> = {
  active: { tone: 'positive', label: 'Active' },
  expired: { tone: 'neutral', label: 'Expired' },
  revoked: { tone: 'danger', label: 'Revoked' },
};

export function KeyRow({ delegateKey }: { delegateKey: DelegateKey }) {
  const { id, label, isSupport, reason, issuedBy, vehicleId, status } = delegateKey;
  const { createdAt, expiresAt, lastOpenedAt } = delegateKey;

  const actions = (
    <>
      {lastOpenedAt && <KeyActivityButton keyId={id} />}
      {status === 'active' && (
        <ModalButton label="Revoke">
          {(close) => (
            <RevokeKeyModal
              resource="delegate-keys"
              label={label}
              effect="Its link stops working, and anyone who is using it is logged out at once."
              onRevoke={() => revokeKey(delegateKey)}
              onClose={close}
            />
          )}
        </ModalButton>
      )}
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
  const { referenceRecord: car } = useReference<Vehicle>({
    reference: 'vehicles',
    id,
    options: { enabled: !useIsGated() },
  });
  return <>Only {car ? <Link to={paths.vehicle(id)}>{car.title}</Link> : 'one car'}</>;
}
