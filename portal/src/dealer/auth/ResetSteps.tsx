import { LIMITS, TEXTS } from '@forecourt/contracts';
import { Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { newPasswordProblem } from '../../shared/validation';
import { CodeForm } from '../forms/CodeForm';
import { Form, useTouchedForm } from '../forms/Form';
import { FormError } from '../forms/FormError';
import { BLANK_PASSWORDS, NewPasswordFields, type NewPassword } from '../forms/NewPasswordFields';
import { SubmitButton } from '../forms/SubmitButton';
import { paths } from '../paths';
import { resetPassword, verifyResetCode, type Reset } from './actions';

const texts = TEXTS.forgotPassword;
const VISIBLE_CHARACTERS = 3;

interface Props {
  reset: Reset;
  onDone: () => void;
}

function mask(email: string): string {
  const at = email.lastIndexOf('@');
  return `${email.slice(0, Math.min(at, VISIBLE_CHARACTERS))}*****${email.slice(at)}`;
}

export function CodeStep({ reset, onDone, onResend }: Props & { onResend: () => Promise<void> }) {
  return (
    <>
      <Typography color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
        If <b>{mask(reset.email)}</b> has an account, a code is on its way there. It works for{' '}
        {LIMITS.code.minutes} minutes.
      </Typography>
      <CodeForm
        name="otp"
        sentAt={reset.sentAt}
        onResend={onResend}
        onSubmit={(otp) => verifyResetCode(reset, otp).then(onDone)}
      >
        <SubmitButton size="large" progress={texts.verifying}>
          {texts.next}
        </SubmitButton>
      </CodeForm>
    </>
  );
}

export function PasswordStep({ reset, onDone }: Props) {
  const form = useTouchedForm<NewPassword>(BLANK_PASSWORDS);
  return (
    <Form form={form} onSubmit={(passwords) => resetPassword(reset, passwords).then(onDone)}>
      {/* Tells a password manager which login to update. */}
      <input hidden readOnly autoComplete="username" value={reset.email} />
      <NewPasswordFields autoFocus rule={newPasswordProblem} />
      <SubmitButton
        size="large"
        progress={texts.changing}
        sx={{ justifySelf: { sm: 'end' }, minWidth: 160 }}
      >
        {texts.done}
      </SubmitButton>
      <FormError />
    </Form>
  );
}

export function DoneStep() {
  return (
    <>
      <p className="muted">You have been logged out everywhere. Log in with your new password.</p>
      <Button
        autoFocus
        component={Link}
        to={paths.home}
        variant="contained"
        size="large"
        sx={{ justifySelf: { sm: 'end' } }}
      >
        {texts.backToLogin}
      </Button>
    </>
  );
}
