import { useQueryClient } from '@tanstack/react-query';
import { Link, NavLink, Outlet, ScrollRestoration, useLocation } from 'react-router-dom';
import { refresh } from '../../shared/api/query-client';
import { useSession } from '../../shared/api/session-store';
import { useLive } from '../../shared/live/useLive';
import { shopPaths } from '../../shared/shop-paths';
import { Logo } from '../../shared/ui/Logo';
import { SkipLink } from '../../shared/ui/SkipLink';
import { api, session } from '../api';
import './layout.css';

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
          <NavLink to={shopPaths.offers}>My offers</NavLink>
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
      <ScrollRestoration />
    </div>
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
