import { TEXTS } from '@forecourt/contracts';
import { Alert } from '@mui/material';
import { FormModal } from '../../backoffice/forms/FormModal';
import { ModalButton } from '../../backoffice/ModalButton';
import { Section } from '../../backoffice/ui/Section';
import { twoStepActions } from '../../backoffice/two-step/actions';
import { OwnPasswordField } from '../../backoffice/two-step/fields';
import { TwoStepPanel } from '../../backoffice/two-step/TwoStepPanel';
import { useDone } from '../../backoffice/useDone';
import { BLANK_PASSWORDS, NewPasswordFields } from '../../backoffice/forms/NewPasswordFields';
import { newPasswordProblem } from '../../shared/validation';
import { http, OPERATOR_API } from '../session';
import { Page } from '../shell/Page';
import { changePassword } from './actions';
import { useAccount } from './useAccount';

const twoStep = twoStepActions(http, `${OPERATOR_API}/account/two-step`);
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
      <TwoStepPanel actions={twoStep} />
    </Page>
  );
}

function PasswordModal({ onClose }: { onClose: () => void }) {
  const done = useDone();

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
      <NewPasswordFields label="New Password" rule={newPasswordProblem} />
    </FormModal>
  );
}
