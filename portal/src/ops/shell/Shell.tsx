import { TEXTS } from '@forecourt/contracts';
import Logout from '@mui/icons-material/LogoutRounded';
import { Box, IconButton, Tooltip } from '@mui/material';
import type { ReactNode } from 'react';
import { useLogout } from 'react-admin';
import { Navigate, ScrollRestoration, useLocation, useMatch } from 'react-router-dom';
import { darkSurface } from '../../backoffice/ui/dark-surface';
import { ProgressBar } from '../../backoffice/ui/ProgressBar';
import { useSession } from '../../shared/api/session-store';
import { SkipLink } from '../../shared/ui/SkipLink';
import { usePageFocus } from '../../shared/ui/usePageFocus';
import { useOperator } from '../data/auth-provider';
import { session } from '../data/session';
import { paths } from '../paths';
import { Brand } from '../ui/Brand';
import { Navigation } from './Navigation';

const column = { maxWidth: 1200, mx: 'auto', px: { xs: 2, md: 4 } };

export function Shell({ children }: { children: ReactNode }) {
  const { pathname, search } = useLocation();
  const isLoggedIn = useSession(session) !== null;
  const logout = useLogout();
  usePageFocus();
  if (!isLoggedIn) return <Navigate to={paths.login} state={pathname + search} replace />;

  return (
    <div>
      <SkipLink />
      <Box
        component="header"
        sx={{
          ...darkSurface,
          position: { lg: 'sticky' },
          top: 0,
          zIndex: 'appBar',
          borderBottom: '3px solid var(--accent)',
        }}
      >
        <Box
          sx={{
            ...column,
            display: 'grid',
            gridTemplate: {
              xs: '"brand logout" "nav nav" / 1fr auto',
              lg: '"brand nav logout" / 1fr auto auto',
            },
            alignItems: 'center',
            gap: '4px 8px',
            py: 1,
          }}
        >
          <Brand />
          <Navigation />
          <Tooltip title={TEXTS.shell.logout}>
            <IconButton
              color="inherit"
              edge="end"
              onClick={() => void logout()}
              sx={{ gridArea: 'logout' }}
            >
              <Logout fontSize="small" />
            </IconButton>
          </Tooltip>
        </Box>
        <ProgressBar />
      </Box>
      <Box component="main" id="main" tabIndex={-1} sx={{ ...column, py: { xs: 2, md: 3 } }}>
        <TwoStepGate>{children}</TwoStepGate>
      </Box>
      <ScrollRestoration />
    </div>
  );
}

/** Holds an operator on their account page for as long as the server refuses them all others. */
function TwoStepGate({ children }: { children: ReactNode }) {
  const isOnAccountPage = useMatch(paths.account) !== null;
  const needsTwoStep = useOperator().operator?.needsTwoStep;
  return needsTwoStep && !isOnAccountPage ? <Navigate to={paths.account} replace /> : children;
}
