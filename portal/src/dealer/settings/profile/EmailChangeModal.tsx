import type { CurrentUser } from '@forecourt/contracts';
import { Typography } from '@mui/material';
import { useState } from 'react';
import { useNotify } from 'react-admin';
import { CodeForm } from '../../../backoffice/forms/CodeForm';
import { Form, useTouchedForm } from '../../../backoffice/forms/Form';
import { FormError } from '../../../backoffice/forms/FormError';
import { SubmitButton } from '../../../backoffice/forms/SubmitButton';
import { OwnPasswordField } from '../../../backoffice/two-step/fields';
import { Modal } from '../../../backoffice/ui/Modal';
import { useDealerProvider } from '../../providers/data-provider';

interface Props {
  email: string;
  /** With the user if the address was changed. */
  onClose: (updated?: CurrentUser) => void;
}

export function EmailChangeModal({ email, onClose }: Props) {
  const dataProvider = useDealerProvider();
  const form = useTouchedForm<{ password: string }>({ password: '' });
  const [sent, setSent] = useState<{ password: string; at: number } | null>(null);
  const notify = useNotify();

  async function sendCode(password: string) {
    await dataProvider.requestEmailChange(email, password);
    setSent({ password, at: Date.now() });
  }

  async function confirm(code: string) {
    onClose(await dataProvider.confirmEmailChange(email, code));
    notify('Login address changed.', { type: 'success' });
  }

  return (
    <Modal title="Change your login address" onClose={() => onClose()}>
      <Typography color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
        {sent
          ? 'Enter the code that we sent to'
          : 'Enter your password, and we will send a code to'}{' '}
        <b>{email}</b>. Until you confirm it, you log in with your present address.
      </Typography>
      {sent ? (
        <CodeForm
          name="code"
          sentAt={sent.at}
          onResend={() => sendCode(sent.password)}
          onSubmit={confirm}
        >
          <SubmitButton size="large">Change address</SubmitButton>
        </CodeForm>
      ) : (
        <Form form={form} onSubmit={({ password }) => sendCode(password)}>
          <OwnPasswordField />
          <SubmitButton sx={{ justifySelf: 'end' }}>Send code</SubmitButton>
          <FormError />
        </Form>
      )}
    </Modal>
  );
}
