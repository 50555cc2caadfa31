import type { Gate } from '@forecourt/contracts';
import Settings from '@mui/icons-material/SettingsOutlined';
import { Box, Button, Divider, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useCanAccess } from 'react-admin';
import { Link } from 'react-router-dom';
import { darkSurface } from '../../backoffice/ui/dark-surface';
import { Logo } from '../../shared/ui/Logo';
import { ExportButton } from '../components/ExportButton';
import { paths } from '../paths';
import { useCurrentUser } from '../session/current-user';
import { DealershipSwitcher } from './DealershipSwitcher';
import { DelegateBanner } from './DelegateBanner';
import { Guard } from './Guard';
import { LogoutButton } from './LogoutButton';

/** The frame for a dealership that may not trade yet. It redirects home once the gate opens. */
export function GatePage({ gate, children }: { gate: Gate | 'any'; children: ReactNode }) {
  return (
    <Guard gate={gate}>
      <Frame showsLinks={gate !== 'any'}>{children}</Frame>
    </Guard>
  );
}

function Frame({ showsLinks, children }: { showsLinks: boolean; children: ReactNode }) {
  const { dealershipName } = useCurrentUser();
  const { canAccess: hasSettings } = useCanAccess({ resource: 'profile', action: 'show' });

  return (
    <Box sx={{ ...darkSurface, minHeight: '100dvh' }}>
      <DelegateBanner />
      <Box component="header" className="spread" sx={{ p: { xs: 2, sm: 4 } }}>
        <Logo />
        <LogoutButton />
      </Box>
      <Stack component="main" spacing={2} sx={{ maxWidth: 672, mx: 'auto', p: 2, pt: '4vh' }}>
        <Paper
          className="stack"
          sx={{ '--focus': 'var(--brand)', p: { xs: 3, sm: 5 }, borderRadius: 2 }}
        >
          <Typography color="primary" sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>
            {dealershipName}
          </Typography>
          {children}
          {showsLinks && hasSettings && (
            <>
              <Divider />
              <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
                <Button
                  component={Link}
                  to={paths.settings}
                  variant="outlined"
                  startIcon={<Settings />}
                >
                  Settings
                </Button>
                <ExportButton label="Export my cars" />
              </Stack>
            </>
          )}
        </Paper>
        {showsLinks && <DealershipSwitcher />}
      </Stack>
    </Box>
  );
}
