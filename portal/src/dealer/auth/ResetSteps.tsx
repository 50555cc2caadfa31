import { LIMITS, TEXTS, type VerifiedReset } from '@forecourt/contracts';
import { Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { ChoiceField } from '../../backoffice/forms/ChoiceField';
import { CodeForm } from '../../backoffice/forms/CodeForm';
import { Form, useTouchedForm } from '../../backoffice/forms/Form';
import { FormError } from '../../backoffice/forms/FormError';
import {
  BLANK_PASSWORDS,
  NewPasswordFields,
  type NewPassword,
} from '../../backoffice/forms/NewPasswordFields';
import { SubmitButton } from '../../backoffice/forms/SubmitButton';
import { validateNewPassword } from '../../shared/validation';
import { paths } from '../paths';
import { useDealerProvider } from '../providers/data-provider';
import type { PasswordReset } from '../providers/methods/public';

const texts = TEXTS.forgotPassword;
const VISIBLE_CHARACTERS = 3;

const OWNERSHIP = {
  mine: { label: 'Yes, that was me', about: 'It stays on your login.' },
  strangers: {
    label: 'No, someone else used my address',
    about: 'It is taken off your login, and closed if it has no other owner.',
  },
};

interface Props<Result> {
  reset: PasswordReset;
  onDone: (result: Result) => void;
}

function mask(email: string): string {
  const at = email.lastIndexOf('@');
  return `${email.slice(0, Math.min(at, VISIBLE_CHARACTERS))}*****${email.slice(at)}`;
}

export function CodeStep({
  reset,
  onDone,
  onResend,
}: Props<VerifiedReset> & { onResend: () => Promise<void> }) {
  const dataProvider = useDealerProvider();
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
        onSubmit={(otp) => dataProvider.verifyResetCode(reset, otp).then(onDone)}
      >
        <SubmitButton size="large" progress={texts.verifying}>
          {texts.next}
        </SubmitButton>
      </CodeForm>
    </>
  );
}

type PasswordValues = NewPassword & { ownership: keyof typeof OWNERSHIP };

/** `onDone` is told whether the login has kept its dealerships. */
export function PasswordStep({
  reset,
  verified,
  onDone,
}: Props<boolean> & { verified: VerifiedReset }) {
  const dataProvider = useDealerProvider();
  const { unprovedDealerships } = verified;
  const form = useTouchedForm<PasswordValues>({
    ...BLANK_PASSWORDS,
    ownership: verified.keepDealerships ? 'mine' : 'strangers',
  });

  async function save({ ownership, ...passwords }: PasswordValues) {
    const keepDealerships = ownership === 'mine';
    await dataProvider.resetPassword(reset, { ...passwords, keepDealerships });
    onDone(keepDealerships);
  }

  return (
    <Form form={form} onSubmit={save}>
      {/* Tells a password manager which login to update. */}
      <input hidden readOnly autoComplete="username" value={reset.email} />
      <NewPasswordFields autoFocus rule={validateNewPassword} />
      {unprovedDealerships.length > 0 && (
        <ChoiceField
          name="ownership"
          label={`Did you sign up ${unprovedDealerships.join(', ')} with this address?`}
          choices={OWNERSHIP}
        />
      )}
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

export function DoneStep({ hasDealership }: { hasDealership: boolean }) {
  return (
    <>
      <p className="muted">
        {hasDealership
          ? 'You have been logged out everywhere. Log in with your new password.'
          : 'The address is yours alone. Open your invitation, or sign up with it and your new password.'}
      </p>
      <p className="muted">
        Any keys, invitations, webhooks and inventory feed that this login set up are being ended. A
        mail will list them.
      </p>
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
