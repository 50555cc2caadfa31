import { TEXTS } from '@forecourt/contracts';
import { Alert } from '@mui/material';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../backoffice/forms/FormModalButton';
import { BLANK_PASSWORDS, NewPasswordFields } from '../../backoffice/forms/NewPasswordFields';
import { OwnPasswordField } from '../../backoffice/two-step/fields';
import { TwoStepPanel } from '../../backoffice/two-step/TwoStepPanel';
import { Section } from '../../backoffice/ui/Section';
import { validateNewPassword } from '../../shared/validation';
import { useOperator } from '../data/auth-provider';
import { useOpsProvider } from '../data/data-provider';
import { Page } from '../ui/Page';

const BLANK = { currentPassword: '', ...BLANK_PASSWORDS };

export default function AccountPage() {
  const { operator, refetch } = useOperator();
  return (
    <Page title="Your account" about={`Logged in as ${operator?.email ?? 'an operator'}.`}>
      {operator?.needsTwoStep && (
        <Alert severity="warning">
          Operators need two-step login. Set it up below to open the rest of the console.
        </Alert>
      )}
      <Section
        title="Password"
        about="Changing it logs you out on every other device, and revokes your support keys."
        action={<ChangePasswordButton />}
      />
      <TwoStepPanel onChange={refetch} />
    </Page>
  );
}

function ChangePasswordButton() {
  const dataProvider = useOpsProvider();
  const done = useRefreshAndNotify();
  return (
    <FormModalButton<typeof BLANK>
      label="Change password"
      title="Change your password"
      defaults={BLANK}
      onSubmit={async ({ currentPassword, password }) => {
        await dataProvider.changePassword({ currentPassword, password });
        await done(TEXTS.forgotPassword.changed);
      }}
    >
      <OwnPasswordField name="currentPassword" label="Current Password" />
      <NewPasswordFields label="New Password" rule={validateNewPassword} />
    </FormModalButton>
  );
}
