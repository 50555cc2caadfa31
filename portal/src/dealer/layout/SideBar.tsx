import { Box, Drawer, Stack, Typography } from '@mui/material';
import { darkSurface } from '../../backoffice/ui/dark-surface';
import { Logo } from '../../shared/ui/Logo';
import { DealershipSwitcher } from '../account/DealershipSwitcher';
import { useCurrentUser } from '../session/current-user';
import { NavLinks } from './NavLinks';

const WIDTH = 248;

interface Props {
  isDocked: boolean;
  isOpen: boolean;
  onClose: () => void;
}

export function SideBar({ isDocked, isOpen, onClose }: Props) {
  const { dealershipName, dealershipAddress } = useCurrentUser();
  return (
    <Drawer
      variant={isDocked ? 'permanent' : 'temporary'}
      open={isOpen}
      onClose={onClose}
      sx={{ width: WIDTH }}
      slotProps={{
        paper: {
          'aria-label': isDocked ? undefined : 'Menu',
          sx: { ...darkSurface, width: WIDTH, border: 0 },
        },
      }}
    >
      <Stack component="nav" aria-label="Main" sx={{ gap: 0.5, p: 1.5 }}>
        <Box sx={{ px: 1, pt: 0.5 }}>
          <Logo />
        </Box>
        <Box sx={{ px: 1.5, py: 2, overflowWrap: 'anywhere' }}>
          <Typography sx={{ fontWeight: 600 }}>{dealershipName}</Typography>
          <Typography sx={{ color: 'var(--on-night)', fontSize: '0.75rem' }}>
            {dealershipAddress}
          </Typography>
        </Box>
        <NavLinks onFollow={onClose} />
        <DealershipSwitcher onFollow={onClose} />
      </Stack>
    </Drawer>
  );
}
