import { API_V1, LIMITS } from '@forecourt/contracts';
import { FormModal } from '../../backoffice/forms/FormModal';
import { OwnPasswordField } from '../../backoffice/two-step/fields';
import { answerPasswordRequest } from './password-request';
import { http } from './session';

async function confirm({ password }: { password: string }) {
  await http.post(`${API_V1}/account/password/confirm`, { password });
  answerPasswordRequest(true);
}

export default function PasswordModal() {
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
