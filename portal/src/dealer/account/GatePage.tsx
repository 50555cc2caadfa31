import type { Gate } from '@forecourt/contracts';
import { Box, Paper, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Logo } from '../../shared/ui/Logo';
import { nightSurface } from '../shell/night-surface';
import { BusinessSwitcher } from './BusinessSwitcher';
import { useCurrentUser } from './current-user';
import { Guard } from './Guard';
import { LogoutButton } from './LogoutButton';
import { restoreSession } from './session';

const RECHECK_MS = 15_000;

/** The frame for a dealership that may not trade yet. It lets the dealer in when the gate opens. */
export function GatePage({ gate, children }: { gate: Gate; children: ReactNode }) {
  return (
    <Guard gate={gate}>
      <Frame>{children}</Frame>
    </Guard>
  );
}

function Frame({ children }: { children: ReactNode }) {
  const { dealershipName } = useCurrentUser();
  useQuery({ queryKey: ['standing'], queryFn: restoreSession, refetchInterval: RECHECK_MS });

  return (
    <Box sx={{ ...nightSurface, minHeight: '100dvh', p: { xs: 2, sm: 4 } }}>
      <header className="spread">
        <Logo />
        <LogoutButton />
      </header>
      <Stack component="main" spacing={2} sx={{ maxWidth: 640, mx: 'auto', mt: '10vh' }}>
        <Paper
          className="stack"
          sx={{ '--focus': 'var(--brand)', p: { xs: 3, sm: 5 }, borderRadius: 2 }}
        >
          <Typography color="primary" sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>
            {dealershipName}
          </Typography>
          {children}
        </Paper>
        <BusinessSwitcher />
      </Stack>
    </Box>
  );
}
