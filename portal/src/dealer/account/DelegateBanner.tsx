import { TEXTS } from '@forecourt/contracts';
import Key from '@mui/icons-material/KeyRounded';
import { Button, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { darkSurface } from '../../backoffice/ui/dark-surface';
import { formatMoment } from '../../shared/format';
import { useCurrentUser } from '../session/current-user';
import { endSession } from '../session/lifecycle';
import { leaveIfConfirmed } from '../session/unsaved-work';

export function DelegateBanner() {
  const { delegate } = useCurrentUser();
  // The reload brings back the reader's own session, if this browser has one.
  const leave = useMutation({ mutationFn: endSession, onSuccess: () => window.location.reload() });
  if (!delegate) return null;

  return (
    <Stack
      component="section"
      aria-label={TEXTS.shell.delegateAccess}
      direction="row"
      sx={{
        ...darkSurface,
        bgcolor: 'black',
        alignItems: 'center',
        gap: 1.5,
        px: { xs: 2, md: 4 },
        py: 0.5,
      }}
    >
      <Key fontSize="small" sx={{ color: 'var(--accent)' }} />
      <Typography sx={{ flex: 'none', fontWeight: 600 }}>{TEXTS.shell.delegateAccess}</Typography>
      <Typography
        noWrap
        variant="body2"
        sx={{ display: { xs: 'none', sm: 'block' }, color: 'var(--on-night)' }}
      >
        {delegate.vehicleId ? 'One vehicle' : 'Whole dealership'}, until{' '}
        {formatMoment(delegate.expiresAt)} · {delegate.label}
      </Typography>
      <Button
        color="inherit"
        sx={{ flex: 'none', ml: 'auto', mr: -1.75, textDecoration: 'underline' }}
        onClick={() => void leaveIfConfirmed(leave.mutate)}
      >
        Remove access
      </Button>
    </Stack>
  );
}
