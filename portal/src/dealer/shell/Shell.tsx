import { Box, useMediaQuery } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { ScrollRestoration } from 'react-router-dom';
import { LiveProvider } from '../../shared/live/LiveProvider';
import { SkipLink } from '../../shared/ui/SkipLink';
import { Guard } from '../account/Guard';
import { recheckStanding, session } from '../account/session';
import { useOfferAlerts } from '../offers/useOfferAlerts';
import { SyncProvider } from '../sync/SyncProvider';
import { SideBar } from './SideBar';
import { TopBar } from './TopBar';

export function Shell({ children }: { children: ReactNode }) {
  return (
    <Guard gate={null}>
      <LiveProvider session={session} onForbidden={recheckStanding}>
        <SyncProvider>
          <Frame>{children}</Frame>
        </SyncProvider>
      </LiveProvider>
    </Guard>
  );
}

function Frame({ children }: { children: ReactNode }) {
  const isDocked = useMediaQuery((theme) => theme.breakpoints.up('lg'), { noSsr: true });
  const [isMenuOpen, setMenuOpen] = useState(false);
  useOfferAlerts();

  return (
    <Box sx={{ display: 'flex' }}>
      <SkipLink />
      <SideBar isDocked={isDocked} isOpen={isMenuOpen} onClose={() => setMenuOpen(false)} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <TopBar onOpenMenu={isDocked ? undefined : () => setMenuOpen(true)} />
        <Box
          component="main"
          id="main"
          tabIndex={-1}
          sx={{ maxWidth: 1400, mx: 'auto', px: { xs: 2, md: 4 }, py: { xs: 2, md: 3 } }}
        >
          {children}
        </Box>
      </Box>
      <ScrollRestoration />
    </Box>
  );
}
