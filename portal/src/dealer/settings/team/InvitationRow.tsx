import type { Invitation } from '@forecourt/contracts';
import Mail from '@mui/icons-material/MailOutlineRounded';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { formatDateTime } from '../../../backoffice/ui/date-time';
import { Row, RowIcon, RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { ROLE_CHOICES } from '../../../backoffice/members/roles';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { Badge } from '../../../shared/ui/Badge';
import { TimeAgo } from '../../../shared/ui/TimeAgo';
import { useIsGated } from '../useIsGated';
import { invite, withdraw } from './actions';

const MOVES = {
  resend: { call: invite, outcome: 'sent again' },
  withdraw: { call: withdraw, outcome: 'withdrawn' },
};

export function InvitationRow({ invitation }: { invitation: Invitation }) {
  const { email, role, createdAt, expiresAt } = invitation;
  const isGated = useIsGated();
  const done = useRefreshAndNotify('invitations');
  const notify = useNotify();

  const { mutate, isPending } = useMutation({
    mutationFn: (move: keyof typeof MOVES) => MOVES[move].call(invitation),
    onSuccess: (_answer, move) => done(`Invitation to ${email} ${MOVES[move].outcome}.`),
    onError(error) {
      notify(error.message, { type: 'error' });
      // It may have been accepted in the meantime.
      return done();
    },
  });

  const actions = (
    <>
      {!isGated && (
        <Button variant="outlined" disabled={isPending} onClick={() => mutate('resend')}>
          Resend
        </Button>
      )}
      <Button variant="outlined" disabled={isPending} onClick={() => mutate('withdraw')}>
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
