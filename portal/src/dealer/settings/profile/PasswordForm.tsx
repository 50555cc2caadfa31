import { TEXTS } from '@forecourt/contracts';
import { useEffect } from 'react';
import { useNotify } from 'react-admin';
import { newPasswordProblem, required } from '../../../shared/validation';
import { FieldGrid } from '../../forms/FieldGrid';
import { Form, useTouchedForm } from '../../forms/Form';
import { FormError } from '../../forms/FormError';
import { BLANK_PASSWORDS, NewPasswordFields } from '../../forms/NewPasswordFields';
import { PasswordField } from '../../forms/PasswordField';
import { SubmitButton } from '../../forms/SubmitButton';
import { changePassword } from './actions';

const BLANK = { currentPassword: '', ...BLANK_PASSWORDS };

export function PasswordForm() {
  const form = useTouchedForm<typeof BLANK>(BLANK);
  const { isSubmitSuccessful } = form.formState;
  const notify = useNotify();

  // A reset during the submit would be undone by its end, and the empty fields checked at once.
  useEffect(() => {
    if (isSubmitSuccessful) form.reset();
  }, [isSubmitSuccessful, form]);

  async function change({ currentPassword, password }: typeof BLANK) {
    await changePassword(currentPassword, password);
    notify(TEXTS.forgotPassword.changed, { type: 'success' });
  }

  return (
    <section aria-label="Change your password" className="panel stack">
      <div>
        <h2>Change your password</h2>
        <p className="muted">This logs you out on every other device.</p>
      </div>
      <Form form={form} onSubmit={change}>
        <FieldGrid>
          <PasswordField
            name="currentPassword"
            label="Current Password"
            autoComplete="current-password"
            validate={required(TEXTS.validation.passwordRequired)}
          />
        </FieldGrid>
        <NewPasswordFields label="New Password" rule={newPasswordProblem} />
        <SubmitButton sx={{ justifySelf: 'start' }}>Change password</SubmitButton>
        <FormError />
      </Form>
    </section>
  );
}
