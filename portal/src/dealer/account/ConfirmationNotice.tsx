import { Alert } from '@mui/material';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { ActionButton } from '../components/ActionButton';
import { useDealerProvider } from '../providers/data-provider';
import { useCurrentUser } from '../session/current-user';

export function ConfirmationNotice() {
  const dataProvider = useDealerProvider();
  const { email, isEmailConfirmed } = useCurrentUser();
  const done = useRefreshAndNotify();
  if (isEmailConfirmed) return null;
  return (
    <Alert severity="info" role="note">
      <p style={{ marginBottom: 8 }}>
        Your address <b>{email}</b> is not confirmed yet. Open the link in our mail, or get a new
        one.
      </p>
      <ActionButton
        onClick={() =>
          dataProvider.sendEmailConfirmation().then(() => done(`A link is on its way to ${email}.`))
        }
      >
        Send the link
      </ActionButton>
    </Alert>
  );
}
