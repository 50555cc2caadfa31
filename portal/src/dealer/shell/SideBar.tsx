import { TEXTS } from '@forecourt/contracts';
import Car from '@mui/icons-material/DirectionsCarOutlined';
import OpenInNew from '@mui/icons-material/OpenInNewRounded';
import Storefront from '@mui/icons-material/StorefrontOutlined';
import { Box, ButtonBase, Drawer, Stack, Typography } from '@mui/material';
import { NavLink } from 'react-router-dom';
import { shopPaths } from '../../shared/shop-paths';
import { Logo } from '../../shared/ui/Logo';
import { BusinessSwitcher } from '../account/BusinessSwitcher';
import { useCurrentUser } from '../account/current-user';
import { paths } from '../paths';
import { navItem, nightSurface } from './night-surface';

const WIDTH = 248;

interface Props {
  isDocked: boolean;
  isOpen: boolean;
  onClose: () => void;
}

export function SideBar({ isDocked, isOpen, onClose }: Props) {
  const { businessId, dealershipName, dealershipAddress } = useCurrentUser();
  return (
    <Drawer
      variant={isDocked ? 'permanent' : 'temporary'}
      open={isOpen}
      onClose={onClose}
      sx={{ width: WIDTH }}
      slotProps={{
        paper: {
          'aria-label': isDocked ? undefined : 'Menu',
          sx: { ...nightSurface, width: WIDTH, border: 0 },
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
        <ButtonBase component={NavLink} to={paths.vehicles} sx={navItem} onClick={onClose}>
          <Car fontSize="small" />
          {TEXTS.shell.vehicles}
        </ButtonBase>
        <ButtonBase href={shopPaths.dealership(businessId)} target="_blank" sx={navItem}>
          <Storefront fontSize="small" />
          Storefront
          <OpenInNew titleAccess="opens in a new tab" sx={{ ml: 'auto', fontSize: 16 }} />
        </ButtonBase>
        <BusinessSwitcher />
      </Stack>
    </Drawer>
  );
}
