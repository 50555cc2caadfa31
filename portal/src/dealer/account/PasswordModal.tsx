import { LIMITS } from '@forecourt/contracts';
import { FormModal } from '../../backoffice/forms/FormModal';
import { OwnPasswordField } from '../../backoffice/two-step/fields';
import { useDealerProvider } from '../providers/data-provider';
import { answerPasswordRequest } from '../session/password-request';

export default function PasswordModal() {
  const dataProvider = useDealerProvider();

  async function confirm({ password }: { password: string }) {
    await dataProvider.confirmPassword(password);
    answerPasswordRequest(true);
  }

  return (
    <FormModal
      title="Confirm that it is you"
      intro={`This changes who can reach your dealership, so it needs your password. We will not ask again for ${LIMITS.login.recentMinutes} minutes.`}
      defaults={{ password: '' }}
      submitLabel="Continue"
      onSubmit={confirm}
      onClose={() => answerPasswordRequest(false)}
    >
      <OwnPasswordField />
    </FormModal>
  );
}
