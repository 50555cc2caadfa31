import { TEXTS } from '@forecourt/contracts';
import type { ReactNode } from 'react';
import { validateEmail, validatePassword } from '../../shared/validation';
import { Field } from './Field';
import { Form, useTouchedForm } from './Form';
import { FormError } from './FormError';
import { PasswordField } from './PasswordField';
import { useSecondStep } from './SecondStep';
import { SubmitButton } from './SubmitButton';

export interface Credentials {
  email: string;
  password: string;
  /** An authenticator app's code, or a recovery code. */
  otp?: string;
}

interface Props {
  /** Called again with `otp` if it throws an `ApiError` whose code is `otp_required`. */
  onSubmit: (credentials: Credentials) => Promise<unknown>;
  /** Goes between the password and the button. */
  children?: ReactNode;
}

export function LoginForm({ onSubmit, children }: Props) {
  const form = useTouchedForm<Credentials>({ email: '', password: '' });
  const { submit, secondStep } = useSecondStep<Credentials>((credentials) =>
    onSubmit({ ...credentials, email: credentials.email.trim() }),
  );

  return (
    secondStep ?? (
      <Form form={form} onSubmit={submit}>
        <Field
          name="email"
          label="Email"
          type="email"
          autoComplete="username"
          validate={validateEmail}
        />
        <PasswordField
          name="password"
          label="Password"
          autoComplete="current-password"
          validate={validatePassword}
        />
        {children}
        <SubmitButton size="large">{TEXTS.login.submit}</SubmitButton>
        <FormError />
      </Form>
    )
  );
}
