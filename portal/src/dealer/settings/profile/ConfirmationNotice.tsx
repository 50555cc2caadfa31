import { API_V1 } from '@forecourt/contracts';
import { Alert } from '@mui/material';
import { useCurrentUser } from '../../account/current-user';
import { SendButton } from '../SendButton';

export function ConfirmationNotice() {
  const { email, isEmailConfirmed } = useCurrentUser();
  if (isEmailConfirmed) return null;
  return (
    <Alert severity="info" role="note" sx={{ overflowWrap: 'anywhere' }}>
      <p style={{ marginBottom: 8 }}>
        Your address <b>{email}</b> is not confirmed yet. Open the link in our mail, or get a new
        one.
      </p>
      <SendButton
        url={`${API_V1}/account/email-confirmations`}
        resource="account"
        done={`A link is on its way to ${email}.`}
        variant="outlined"
      >
        Send the link
      </SendButton>
    </Alert>
  );
}
