import { shopPaths } from '@forecourt/contracts';
import { lazy, Suspense, useEffect, useState } from 'react';
import { Link, NavLink, Outlet, useLocation } from 'react-router-dom';
import { useSession } from '../../shared/api/session-store';
import { onAllSent, useUnsentWarning } from '../../shared/chat/useUnsentWarning';
import { onDraftsCleared } from '../../shared/drafts';
import { DisconnectedNotice } from '../../shared/live/DisconnectedNotice';
import type { LiveSocket } from '../../shared/live/socket';
import { SocketContext } from '../../shared/live/useLive';
import { Logo } from '../../shared/ui/Logo';
import { SiteName } from '../../shared/ui/PageTitle';
import { SkipLink } from '../../shared/ui/SkipLink';
import { usePageFocus } from '../../shared/ui/usePageFocus';
import { api, session } from '../api';
import { BrandLinks, BrandMark, useBrand } from '../brand/brand';
import { usePageChanges } from '../navigation/usePageChanges';
import { MARKETPLACE, useVisit } from '../navigation/visit';
import { useMyOffers } from '../offers/useMyOffers';
import './layout.css';

const BuyerLive = lazy(() => import('./BuyerLive'));

export function Layout() {
  const { storefrontId, home } = useVisit() ?? MARKETPLACE;
  const brand = useBrand(storefrontId);
  const isSignedIn = useSession(session) !== null;
  const [socket, setSocket] = useState<LiveSocket | null>(null);
  usePageChanges();
  usePageFocus();

  return (
    <div className="shop">
      <SkipLink />
      <SocketContext value={socket}>
        <header className="shop-header">
          <nav className="shop-width" aria-label="Main">
            <Link to={home}>{brand ? <BrandMark brand={brand} /> : <Logo />}</Link>
            <MyOffersLink />
            <AccountControl />
          </nav>
          {socket && <DisconnectedNotice />}
        </header>
        <main id="main" className="shop-width" tabIndex={-1}>
          <SiteName value={brand?.groupId ? brand.name : undefined}>
            <Outlet context={brand} />
          </SiteName>
        </main>
      </SocketContext>
      <footer className="shop-width spread">
        <p>An offer is not a contract. You pay the dealer directly, never through this site.</p>
        <div className="shop-links">
          {brand && <BrandLinks brand={brand} />}
          {isSignedIn && <Link to={shopPaths.account}>My account</Link>}
          {storefrontId && !brand?.groupId && <Link to={shopPaths.vehicles}>All dealers</Link>}
          <a href="/">Dealer login</a>
        </div>
      </footer>
      <UnsentToast />
      <Suspense>{isSignedIn && <BuyerLive onSocket={setSocket} />}</Suspense>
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

function UnsentToast() {
  const [message, setMessage] = useState<string | null>(null);
  useUnsentWarning('buyer', setMessage);
  useEffect(() => onDraftsCleared(() => setMessage(null)), []);
  useEffect(() => onAllSent(() => setMessage(null)), []);
  if (!message) return null;

  return (
    <div className="shop-toast">
      <p role="alert">{message}</p>
      <button type="button" className="link" onClick={() => setMessage(null)}>
        Dismiss
      </button>
    </div>
  );
}
