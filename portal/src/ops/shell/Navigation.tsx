import Disputes from '@mui/icons-material/BalanceRounded';
import Billing from '@mui/icons-material/CreditCardOutlined';
import Reports from '@mui/icons-material/FlagOutlined';
import Audit from '@mui/icons-material/HistoryRounded';
import Queue from '@mui/icons-material/InboxOutlined';
import Auctions from '@mui/icons-material/GavelRounded';
import Account from '@mui/icons-material/PersonOutlineRounded';
import Dealerships from '@mui/icons-material/StorefrontOutlined';
import StuckWork from '@mui/icons-material/SyncProblemRounded';
import { Box, ButtonBase } from '@mui/material';
import { NavLink } from 'react-router-dom';
import { navItem } from '../../backoffice/ui/dark-surface';
import { useQueueLength } from '../dealerships/queue';
import { useOpenDisputes } from '../disputes/actions';
import { useOpenReports } from '../listing-reports/actions';
import { paths } from '../paths';

const PAGES = [
  { to: paths.queue, label: 'Queue', Icon: Queue },
  { to: paths.dealerships, label: 'Dealerships', Icon: Dealerships },
  { to: paths.disputes, label: 'Disputes', Icon: Disputes },
  { to: paths.reports, label: 'Reports', Icon: Reports },
  { to: paths.auctions, label: 'Auctions', Icon: Auctions },
  { to: paths.billing, label: 'Billing', Icon: Billing },
  { to: paths.stuckWork, label: 'Stuck work', Icon: StuckWork },
  { to: paths.audit, label: 'Audit log', Icon: Audit },
  { to: paths.account, label: 'Account', Icon: Account },
];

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
  const waiting = {
    [paths.queue]: useQueueLength(),
    [paths.disputes]: useOpenDisputes(),
    [paths.reports]: useOpenReports(),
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
      {PAGES.map(({ to, label, Icon }) => (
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
