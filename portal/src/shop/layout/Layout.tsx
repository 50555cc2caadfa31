import { useQueryClient } from '@tanstack/react-query';
import { Link, NavLink, Outlet, ScrollRestoration, useLocation } from 'react-router-dom';
import { refresh } from '../../shared/api/query-client';
import { useSession } from '../../shared/api/session-store';
import { useLive } from '../../shared/live/useLive';
import { shopPaths } from '../../shared/shop-paths';
import { Logo } from '../../shared/ui/Logo';
import { SkipLink } from '../../shared/ui/SkipLink';
import { api, session } from '../api';
import { useMyOffers } from '../offers/useMyOffers';
import './layout.css';
import { UnsentToast } from './UnsentToast';

export function Layout() {
  const queryClient = useQueryClient();
  const refreshOffers = () => void refresh(queryClient, 'offers');
  useLive({
    onConnect: refreshOffers,
    onMessage: refreshOffers,
    onOffer() {
      refreshOffers();
      void refresh(queryClient, 'listings');
    },
  });

  return (
    <div className="shop">
      <SkipLink />
      <header className="shop-header">
        <nav className="shop-width" aria-label="Main">
          <Link to={shopPaths.cars}>
            <Logo />
          </Link>
          <MyOffersLink />
          <AccountControl />
        </nav>
      </header>
      <main id="main" className="shop-width" tabIndex={-1}>
        <Outlet />
      </main>
      <footer className="shop-width spread">
        <p>An offer is not a contract. You pay the dealer directly, never through this site.</p>
        <a href="/">Dealer login</a>
      </footer>
      <UnsentToast />
      <ScrollRestoration />
    </div>
  );
}

function MyOffersLink() {
  const offers = useMyOffers().data?.items ?? [];
  const waiting = offers.filter(
    ({ action, unreadCount }) => action === 'buyer' || unreadCount > 0,
  ).length;
  return (
    <NavLink to={shopPaths.offers} title={waiting > 0 ? `${waiting} waiting for you` : undefined}>
      My offers
      {waiting > 0 && (
        <span className="shop-count" aria-hidden>
          {waiting}
        </span>
      )}
    </NavLink>
  );
}

function AccountControl() {
  const buyer = useSession(session)?.buyer;
  const { pathname, search } = useLocation();

  if (buyer) {
    return (
      <button type="button" title={`Signed in as ${buyer.email}`} onClick={() => api.signOut()}>
        Sign out
      </button>
    );
  }
  if (pathname === shopPaths.signIn) return null;
  return (
    <Link to={shopPaths.signIn} state={{ from: pathname + search }}>
      Sign in
    </Link>
  );
}
