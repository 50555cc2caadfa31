import { TEXTS } from '@forecourt/contracts';
import { Alert, Button, Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import { useLogin, useNotify } from 'react-admin';
import { Link, Navigate } from 'react-router-dom';
import { LoginForm, type Credentials } from '../../backoffice/forms/LoginForm';
import { useSession } from '../../shared/api/session-store';
import { PageTitle } from '../../shared/ui/PageTitle';
import { paths } from '../paths';
import { loginNotice } from '../session/login-notice';
import { session } from '../session/session';
import { AuthHeading, AuthLayout } from './AuthLayout';
import { ForgotPasswordLink } from './ForgotPasswordLink';

export default function LoginPage() {
  const user = useSession(session)?.user;
  const logIn = useLogin();
  const notify = useNotify();
  // react-admin then chooses where to go: the page that was asked for, or home.
  const [isLoggingIn, setLoggingIn] = useState(false);
  const [notice] = useState(loginNotice.get);
  useEffect(() => () => loginNotice.set(null), []);

  async function submit(credentials: Credentials) {
    setLoggingIn(true);
    try {
      await logIn(credentials);
    } catch (error) {
      setLoggingIn(false);
      throw error;
    }
    if (session.get()) notify(TEXTS.login.success, { type: 'success' });
  }

  if (user && !isLoggingIn && !notice) return <Navigate to={paths.home} replace />;

  return (
    <AuthLayout>
      <PageTitle>{TEXTS.login.submit}</PageTitle>
      <AuthHeading title={TEXTS.login.heading}>{TEXTS.login.subtext}</AuthHeading>
      {notice && (
        <Alert severity="warning" sx={{ mb: 3 }}>
          {notice}
        </Alert>
      )}
      {user && !isLoggingIn ? (
        <Button component={Link} to={paths.home} variant="contained" size="large" fullWidth>
          Continue with your own account
        </Button>
      ) : (
        <>
          <LoginForm onSubmit={submit}>
            <ForgotPasswordLink />
          </LoginForm>
          <Typography color="textSecondary" sx={{ mt: 3, textAlign: 'center' }}>
            No account yet?{' '}
            <Link className="link" to={paths.signUp}>
              {TEXTS.login.signUp}
            </Link>
          </Typography>
        </>
      )}
    </AuthLayout>
  );
}
