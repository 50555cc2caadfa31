import type { Invitation } from '@forecourt/contracts';
import Mail from '@mui/icons-material/MailOutlineRounded';
import { Button } from '@mui/material';
import { useCreate, useDelete, useNotify } from 'react-admin';
import { useRecord } from '../../../backoffice/data/useRecord';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { Row, RowIcon, RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { ROLE_CHOICES } from '../../../backoffice/members/roles';
import { formatDateTime } from '../../../backoffice/ui/date-time';
import { Badge } from '../../../shared/ui/Badge';
import { TimeAgo } from '../../../shared/ui/TimeAgo';
import { useIsGated } from '../../session/current-user';

export function InvitationRow() {
  const { id, email, role, createdAt, expiresAt } = useRecord<Invitation>();
  const isGated = useIsGated();
  const done = useRefreshAndNotify('invitations');
  const notify = useNotify();
  const sideEffects = (outcome: string) => ({
    onSuccess: () => notify(`Invitation to ${email} ${outcome}.`, { type: 'success' }),
    onError: (error: Error) => notify(error.message, { type: 'error' }),
    // Also after a refusal, which may mean that the invitation is gone.
    onSettled: () => done(),
  });
  // Inviting an address again replaces its link and mails the new one.
  const [resend, resending] = useCreate(
    'invitations',
    { data: { email, role } },
    sideEffects('sent again'),
  );
  const [withdraw, withdrawing] = useDelete('invitations', { id }, sideEffects('withdrawn'));
  const isPending = resending.isPending || withdrawing.isPending;

  const actions = (
    <>
      {!isGated && (
        <Button variant="outlined" disabled={isPending} onClick={() => void resend()}>
          Resend
        </Button>
      )}
      <Button variant="outlined" disabled={isPending} onClick={() => void withdraw()}>
        Withdraw
      </Button>
    </>
  );
  return (
    <Row icon={<RowIcon icon={Mail} />} actions={actions}>
      <RowTitle title={email}>
        <Badge tone="neutral" label={ROLE_CHOICES[role].label} />
      </RowTitle>
      <RowNote>
        Sent <TimeAgo time={createdAt} /> · Works until {formatDateTime(expiresAt)}
      </RowNote>
    </Row>
  );
}
