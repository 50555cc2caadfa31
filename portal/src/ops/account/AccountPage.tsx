import { TEXTS } from '@forecourt/contracts';
import { Alert } from '@mui/material';
import { FormModal } from '../../backoffice/forms/FormModal';
import { ModalButton } from '../../backoffice/ui/ModalButton';
import { Section } from '../../backoffice/ui/Section';
import { OwnPasswordField } from '../../backoffice/two-step/fields';
import { TwoStepPanel } from '../../backoffice/two-step/TwoStepPanel';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { BLANK_PASSWORDS, NewPasswordFields } from '../../backoffice/forms/NewPasswordFields';
import { validateNewPassword } from '../../shared/validation';
import { Page } from '../shell/Page';
import { changePassword } from './actions';
import { useAccount } from './useAccount';

const BLANK = { currentPassword: '', ...BLANK_PASSWORDS };

export default function AccountPage() {
  const account = useAccount();
  const change = (
    <ModalButton label="Change password">
      {(close) => <PasswordModal onClose={close} />}
    </ModalButton>
  );
  return (
    <Page title="Your account" about={`Logged in as ${account?.email ?? 'an operator'}.`}>
      {account?.needsTwoStep && (
        <Alert severity="warning">
          Operators need two-step login. Set it up below to open the rest of the console.
        </Alert>
      )}
      <Section
        title="Password"
        about="Changing it logs you out on every other device, and revokes your support keys."
        action={change}
      />
      <TwoStepPanel />
    </Page>
  );
}

function PasswordModal({ onClose }: { onClose: () => void }) {
  const done = useRefreshAndNotify();

  async function save({ currentPassword, password }: typeof BLANK) {
    await changePassword({ currentPassword, password });
    await done(TEXTS.forgotPassword.changed);
    onClose();
  }

  return (
    <FormModal<typeof BLANK>
      title="Change your password"
      defaults={BLANK}
      submitLabel="Change password"
      onSubmit={save}
      onClose={onClose}
    >
      <OwnPasswordField name="currentPassword" label="Current Password" />
      <NewPasswordFields label="New Password" rule={validateNewPassword} />
    </FormModal>
  );
}
