import { shopPaths, TEXTS } from '@forecourt/contracts';
import Wallet from '@mui/icons-material/AccountBalanceWalletOutlined';
import Chart from '@mui/icons-material/BarChartRounded';
import Card from '@mui/icons-material/CreditCardOutlined';
import Car from '@mui/icons-material/DirectionsCarOutlined';
import Waiting from '@mui/icons-material/HourglassEmptyRounded';
import Inbox from '@mui/icons-material/InboxOutlined';
import OpenInNew from '@mui/icons-material/OpenInNewRounded';
import Phone from '@mui/icons-material/PhoneIphoneOutlined';
import Settings from '@mui/icons-material/SettingsOutlined';
import Storefront from '@mui/icons-material/StorefrontOutlined';
import Upload from '@mui/icons-material/UploadFileOutlined';
import { ButtonBase } from '@mui/material';
import type { ReactNode } from 'react';
import { Link, matchPath, useLocation } from 'react-router-dom';
import { useCan, useCanTrade, useCurrentUser } from '../account/current-user';
import { PAGE_FOR_GATE } from '../account/Guard';
import { gateOf } from '../account/session';
import { paths } from '../paths';
import { navItem } from '../../backoffice/ui/dark-surface';
import { WaitingCount } from './WaitingCount';

export function NavLinks({ onFollow }: { onFollow: () => void }) {
  const user = useCurrentUser();
  const gate = gateOf(user);
  const hasBilling = useCanTrade('billing');
  const isSubscriber = hasBilling && user.accountType === 'individual';
  const hasMobileApp = useCanTrade('details') && user.accountType === 'corporate';
  const hasOffers = useCanTrade('offers');
  const hasFeeds = useCanTrade('feeds');
  const hasReports = useCanTrade('reports');
  const hasSettings = useCan('profile');

  // A conversation's address is under the vehicles, but it is one of the offers.
  const { pathname } = useLocation();
  const here = matchPath(paths.chat(':car', ':offer'), pathname) ? paths.inbox : pathname;

  const link = (to: string, Icon: typeof Car, label: string, mark?: ReactNode) => (
    <ButtonBase
      component={Link}
      to={to}
      sx={navItem}
      onClick={onFollow}
      {...(matchPath(`${to}/*`, here) && { className: 'active', 'aria-current': 'page' })}
    >
      <Icon fontSize="small" />
      {label}
      {mark}
    </ButtonBase>
  );

  return (
    <>
      {gate
        ? link(PAGE_FOR_GATE[gate], Waiting, 'Account status')
        : link(paths.vehicles, Car, TEXTS.shell.vehicles)}
      {hasOffers && link(paths.inbox, Inbox, 'Offers', <WaitingCount sx={{ ml: 'auto' }} />)}
      {hasFeeds && link(paths.import, Upload, 'Import')}
      {hasReports && link(paths.reports, Chart, 'Reports')}
      {!gate && (
        <ButtonBase href={shopPaths.dealership(user.businessId)} target="_blank" sx={navItem}>
          <Storefront fontSize="small" />
          View my storefront
          <OpenInNew titleAccess="opens in a new tab" sx={{ ml: 'auto', fontSize: 16 }} />
        </ButtonBase>
      )}
      {hasMobileApp && link(paths.mobileApp, Phone, TEXTS.shell.mobileApp)}
      {isSubscriber && link(paths.mySubscriptions, Card, TEXTS.shell.mySubscriptions)}
      {hasBilling && link(paths.wallet, Wallet, 'Wallet')}
      {hasSettings && link(paths.settings, Settings, 'Settings')}
    </>
  );
}
