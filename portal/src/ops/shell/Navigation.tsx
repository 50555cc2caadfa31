import type { SvgIconComponent } from '@mui/icons-material';
import Queue from '@mui/icons-material/InboxOutlined';
import Account from '@mui/icons-material/PersonOutlineRounded';
import { Box, ButtonBase } from '@mui/material';
import { useCreatePath, useResourceDefinitions, type ResourceOptions } from 'react-admin';
import { NavLink } from 'react-router-dom';
import { navItem } from '../../backoffice/ui/dark-surface';
import { useWaitingCount } from '../data/waiting';
import { paths } from '../paths';

const item = {
  ...navItem,
  flex: '1 1 auto',
  flexDirection: { xs: 'column', md: 'row' },
  justifyContent: 'center',
  gap: { xs: 0.25, md: 0.75 },
  width: 'auto',
  px: { xs: 0.25, md: 1 },
  fontSize: { xs: '0.75rem', md: '0.875rem' },
  whiteSpace: 'nowrap',
};

const count = {
  position: { xs: 'absolute', md: 'static' },
  top: 2,
  left: '56%',
  minWidth: 18,
  px: 0.625,
  borderRadius: 9,
  bgcolor: 'var(--accent)',
  color: 'var(--night)',
  fontSize: '0.6875rem',
  fontWeight: 700,
  lineHeight: '18px',
  textAlign: 'center',
};

export function Navigation() {
  const createPath = useCreatePath();
  const definitions = useResourceDefinitions<ResourceOptions>();
  const resources = Object.values(definitions).map(({ name, icon, options }) => ({
    to: createPath({ resource: name, type: 'list' }),
    label: options?.label,
    Icon: icon as SvgIconComponent,
  }));
  const pages = [
    { to: paths.queue, label: 'Queue', Icon: Queue },
    ...resources,
    { to: paths.account, label: 'Account', Icon: Account },
  ];
  const waiting = {
    [paths.queue]: useWaitingCount('dealerships'),
    [paths.disputes]: useWaitingCount('disputes'),
    [paths.reports]: useWaitingCount('reports'),
  };
  return (
    <Box
      component="nav"
      aria-label="Main"
      sx={{
        gridArea: 'nav',
        display: { xs: 'grid', md: 'flex' },
        gridTemplateColumns: 'repeat(5, 1fr)',
        flexWrap: 'wrap',
        gap: { md: 0.25 },
      }}
    >
      {pages.map(({ to, label, Icon }) => (
        <ButtonBase key={to} component={NavLink} to={to} end={to === paths.queue} sx={item}>
          {/* Beside the brand there is room for the words alone. */}
          <Icon fontSize="small" sx={{ display: { lg: 'none' } }} />
          {label}{' '}
          {Boolean(waiting[to]) && (
            <Box component="span" sx={count}>
              {waiting[to]}
            </Box>
          )}
        </ButtonBase>
      ))}
    </Box>
  );
}
