import { Box, Paper, Stack, Typography } from '@mui/material';
import { Navigate, useLocation } from 'react-router-dom';
import { LoginForm } from '../../backoffice/forms/LoginForm';
import { darkSurface } from '../../backoffice/ui/dark-surface';
import { useSession } from '../../shared/api/session-store';
import { PageTitle } from '../../shared/ui/PageTitle';
import { authProvider } from '../data/auth-provider';
import { session } from '../data/session';
import { paths } from '../paths';
import { Brand } from '../ui/Brand';

export default function LoginPage() {
  const askedFor: unknown = useLocation().state;
  if (useSession(session)) {
    return <Navigate to={typeof askedFor === 'string' ? askedFor : paths.queue} replace />;
  }

  return (
    <Box sx={{ ...darkSurface, minHeight: '100dvh', px: 2, pt: '12dvh', pb: 4 }}>
      <PageTitle>Log in · Console</PageTitle>
      <Stack component="main" sx={{ gap: 3, maxWidth: 440, mx: 'auto' }}>
        <Brand />
        <Paper sx={{ '--focus': 'var(--brand)', p: { xs: 3, sm: 4 }, borderRadius: 2 }}>
          <Typography component="h1" sx={{ mb: 3, fontSize: '1.375rem', fontWeight: 650 }}>
            Log in as an operator
          </Typography>
          {/* Not useLogin(), which would leave this page in the history. */}
          <LoginForm onSubmit={(credentials) => authProvider.login(credentials)} />
        </Paper>
        <Typography variant="body2" sx={{ color: 'var(--on-night)', '& a': { color: 'white' } }}>
          This console is for those who run the marketplace. Dealers log in at{' '}
          <a href="/">the dealer portal</a>.
        </Typography>
      </Stack>
    </Box>
  );
}
