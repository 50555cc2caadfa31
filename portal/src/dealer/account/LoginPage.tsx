import { LIMITS, TEXTS } from '@forecourt/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { Form, PasswordInput, TextInput, useLogin, useNotify } from 'react-admin';
import { Navigate } from 'react-router-dom';
import { useSession } from '../../shared/api/session-store';
import { PageTitle } from '../../shared/ui/PageTitle';
import { emailProblem } from '../../shared/validation';
import { paths } from '../paths';
import type { Credentials } from './auth-provider';
import { AuthLayout } from './AuthLayout';
import { session } from './session';

const BLANK: Credentials = { email: '', password: '' };

function passwordProblem(password: string): string | undefined {
  if (password === '') return TEXTS.validation.passwordRequired;
  if (password.length < LIMITS.password.minLength) return TEXTS.validation.passwordTooShort;
  return undefined;
}

export default function LoginPage() {
  const logIn = useLogin();
  const notify = useNotify();
  const login = useMutation({
    mutationFn: ({ email, password }: Credentials) => logIn({ email: email.trim(), password }),
    onSuccess() {
      if (session.get()) notify(TEXTS.login.success, { type: 'success' });
    },
  });

  if (useSession(session) && login.isIdle) return <Navigate to={paths.home} replace />;

  return (
    <AuthLayout>
      <PageTitle>{TEXTS.login.submit}</PageTitle>
      <h1>{TEXTS.login.heading}</h1>
      <Typography color="textSecondary" sx={{ mt: 0.5, mb: 4 }}>
        {TEXTS.login.subtext}
      </Typography>
      <Form
        noValidate
        disableInvalidFormNotification
        mode="onTouched"
        defaultValues={BLANK}
        onSubmit={(values: object) => login.mutate(values as Credentials)}
      >
        <Stack spacing={2}>
          <TextInput
            source="email"
            label="Email"
            type="email"
            autoComplete="username"
            size="medium"
            parse={String}
            validate={emailProblem}
          />
          <PasswordInput
            source="password"
            label="Password"
            autoComplete="current-password"
            size="medium"
            parse={String}
            validate={passwordProblem}
          />
          <Button type="submit" variant="contained" size="large" loading={login.isPending}>
            {TEXTS.login.submit}
          </Button>
          {login.error && (
            <Typography role="alert" color="error">
              {login.error.message}
            </Typography>
          )}
        </Stack>
      </Form>
    </AuthLayout>
  );
}
