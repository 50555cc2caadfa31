import { TEXTS, type DealerSession } from '@forecourt/contracts';
import { CircularProgress, Modal, Stack, Typography } from '@mui/material';
import { adoptSession, session } from '../session/session';

const OVERLAY_MS = 1000;

let arrival: { businessId: string; pathname?: string } | undefined;

/** Whether this tab switched to the dealership in order to see this very page. */
export function switchedFor(businessId: string, pathname: string): boolean {
  return arrival?.businessId === businessId && arrival.pathname === pathname;
}

/**
 * Moves to the dealership of a new session, once the overlay has had time to be read.
 * @param pathname The page to stay on. Without one, the portal goes home.
 */
export async function enterDealership(issued: DealerSession, pathname?: string): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, OVERLAY_MS));
  arrival = { businessId: issued.user.businessId, pathname };
  // Another tab may have logged out meanwhile.
  if (session.get()) adoptSession(issued);
}

export function SwitchingOverlay({ dealershipName }: { dealershipName: string }) {
  return (
    <Modal open sx={{ display: 'grid', placeItems: 'center', p: 3, backdropFilter: 'blur(8px)' }}>
      <Stack
        role="status"
        spacing={3}
        sx={{ alignItems: 'center', color: 'white', outline: 'none', textAlign: 'center' }}
      >
        <CircularProgress color="inherit" aria-hidden />
        <Typography sx={{ fontSize: 22, fontWeight: 600, overflowWrap: 'anywhere' }}>
          {TEXTS.shell.switchingTo(dealershipName)}
        </Typography>
      </Stack>
    </Modal>
  );
}
