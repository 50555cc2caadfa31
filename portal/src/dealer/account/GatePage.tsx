import type { Gate } from '@forecourt/contracts';
import Settings from '@mui/icons-material/SettingsOutlined';
import { Box, Button, Divider, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Logo } from '../../shared/ui/Logo';
import { paths } from '../paths';
import { darkSurface } from '../../backoffice/ui/dark-surface';
import { ExportButton } from '../vehicles/list/ListButtons';
import { BusinessSwitcher } from './BusinessSwitcher';
import { useCan, useCurrentUser } from './current-user';
import { DelegateBanner } from './DelegateBanner';
import { Guard } from './Guard';
import { LogoutButton } from './LogoutButton';

/** The frame for a dealership that may not trade yet. It lets the dealer in when the gate opens. */
export function GatePage({ gate, children }: { gate: Gate | 'any'; children: ReactNode }) {
  return (
    <Guard gate={gate}>
      <Frame hasWaysOut={gate !== 'any'}>{children}</Frame>
    </Guard>
  );
}

function Frame({ hasWaysOut, children }: { hasWaysOut: boolean; children: ReactNode }) {
  const { dealershipName } = useCurrentUser();
  const hasSettings = useCan('profile') && hasWaysOut;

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
          {hasSettings && (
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
        {hasWaysOut && <BusinessSwitcher />}
      </Stack>
    </Box>
  );
}
