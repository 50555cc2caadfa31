import { Box, useMediaQuery } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { ScrollRestoration, useMatch } from 'react-router-dom';
import { useResending } from '../../shared/chat/send-queues';
import { DisconnectedNotice } from '../../shared/live/DisconnectedNotice';
import { TitleCount } from '../../shared/ui/PageTitle';
import { SkipLink } from '../../shared/ui/SkipLink';
import { usePageFocus } from '../../shared/ui/usePageFocus';
import { useCanTrade } from '../account/current-user';
import { DelegateBanner } from '../account/DelegateBanner';
import { Guard } from '../account/Guard';
import { PasswordPrompt } from '../account/PasswordPrompt';
import { Permitted } from '../account/Permitted';
import { sendMessage } from '../inbox/send-message';
import { useInboxSummary, useLiveInbox } from '../inbox/useInboxSummary';
import { useOfferAlerts } from '../offers/useOfferAlerts';
import { paths } from '../paths';
import { SyncProvider } from '../sync/SyncProvider';
import { SideBar } from './SideBar';
import { TopBar } from './TopBar';

export function Shell({ children }: { children: ReactNode }) {
  const isSettings = useMatch(`${paths.settings}/*`) !== null;
  return (
    <Guard gate={isSettings ? 'any' : null}>
      <SyncProvider>
        <Counted>
          <Frame>
            {isSettings ? <Permitted permission="profile">{children}</Permitted> : children}
          </Frame>
        </Counted>
      </SyncProvider>
    </Guard>
  );
}

function Counted({ children }: { children: ReactNode }) {
  useLiveInbox();
  useResending('business', sendMessage);
  return <TitleCount value={useInboxSummary()?.waiting ?? 0}>{children}</TitleCount>;
}

function Frame({ children }: { children: ReactNode }) {
  const isDocked = useMediaQuery((theme) => theme.breakpoints.up('lg'), { noSsr: true });
  const [isMenuOpen, setMenuOpen] = useState(false);
  const getsOffers = useCanTrade('offers');
  useOfferAlerts();
  usePageFocus();

  return (
    <Box sx={{ display: 'flex' }}>
      <SkipLink />
      <SideBar isDocked={isDocked} isOpen={isMenuOpen} onClose={() => setMenuOpen(false)} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <DelegateBanner />
        <TopBar onOpenMenu={isDocked ? undefined : () => setMenuOpen(true)} />
        {getsOffers && <DisconnectedNotice />}
        <Box
          component="main"
          id="main"
          tabIndex={-1}
          sx={{ maxWidth: 1400, mx: 'auto', px: { xs: 2, md: 4 }, py: { xs: 2, md: 3 } }}
        >
          {children}
        </Box>
      </Box>
      <PasswordPrompt />
      <ScrollRestoration />
    </Box>
  );
}
