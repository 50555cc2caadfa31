import { TEXTS } from '@forecourt/contracts';
import { Checkbox, FormControlLabel } from '@mui/material';
import { useEffect } from 'react';
import { useNotify } from 'react-admin';
import { useController } from 'react-hook-form';
import { FieldGrid } from '../../../backoffice/forms/FieldGrid';
import { Form, useTouchedForm } from '../../../backoffice/forms/Form';
import { FormError } from '../../../backoffice/forms/FormError';
import { BLANK_PASSWORDS, NewPasswordFields } from '../../../backoffice/forms/NewPasswordFields';
import { PasswordField } from '../../../backoffice/forms/PasswordField';
import { SubmitButton } from '../../../backoffice/forms/SubmitButton';
import { validateNewPassword, required } from '../../../shared/validation';
import { useDealerProvider } from '../../providers/data-provider';

const BLANK = { currentPassword: '', ...BLANK_PASSWORDS, keepKeys: false };

export function PasswordForm() {
  const dataProvider = useDealerProvider();
  const form = useTouchedForm<typeof BLANK>(BLANK);
  const { isSubmitSuccessful } = form.formState;
  const notify = useNotify();

  // A reset during the submit would be undone by its end, and the empty fields checked at once.
  useEffect(() => {
    if (isSubmitSuccessful) form.reset();
  }, [isSubmitSuccessful, form]);

  async function change({ currentPassword, password, keepKeys }: typeof BLANK) {
    await dataProvider.changePassword(currentPassword, password, keepKeys);
    notify(TEXTS.forgotPassword.changed, { type: 'success' });
  }

  return (
    <section aria-label="Change your password" className="panel stack">
      <div>
        <h2>Change your password</h2>
        <p className="muted">
          This logs you out on every other device, and ends any keys, invitations, webhooks and
          inventory feed that you set up.
        </p>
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
        <NewPasswordFields label="New Password" rule={validateNewPassword} />
        <KeepKeysField />
        <SubmitButton sx={{ justifySelf: 'start' }}>Change password</SubmitButton>
        <FormError />
      </Form>
    </section>
  );
}

function KeepKeysField() {
  const { field } = useController<typeof BLANK, 'keepKeys'>({ name: 'keepKeys' });
  return (
    <FormControlLabel
      label="Nobody else has had access, so keep those working"
      control={<Checkbox checked={field.value} onChange={field.onChange} />}
    />
  );
}
