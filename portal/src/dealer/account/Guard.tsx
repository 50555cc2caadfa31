import type { Gate } from '@forecourt/contracts';
import { useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useSession } from '../../shared/api/session-store';
import { LiveProvider } from '../../shared/live/LiveProvider';
import { paths } from '../paths';
import { CurrentUserContext } from '../session/current-user';
import { gateOf } from '../session/gate';
import { refreshUser } from '../session/lifecycle';
import { session } from '../session/session';
import { CurrentUserRefresher } from './CurrentUserRefresher';
import { switchedFor } from './switch-dealership';

export const PAGE_FOR_GATE: Record<Gate, string> = {
  blocked: paths.login,
  approval: paths.approvalPending,
  subscription: paths.subscriptions,
};

interface Props {
  /** The closed gate that this page explains; null for pages that need every gate open. */
  gate: Gate | null | 'any';
  children: ReactNode;
}

/** Sends the visitor to the page that fits their account, unless it is this one. */
export function Guard({ gate, children }: Props) {
  const user = useSession(session)?.user;
  const { pathname, search } = useLocation();
  const [shownId, setShownId] = useState(user?.businessId);

  if (!user) {
    // react-admin's useLogin returns to the page named in this state.
    const state = { nextPathname: pathname, nextSearch: search };
    return <Navigate to={paths.login} state={state} replace />;
  }

  // After a switch, in this tab or another, the address may name the previous dealership's record.
  if (user.businessId !== shownId) {
    const mayStay = pathname === paths.home || switchedFor(user.businessId, pathname);
    if (!mayStay) return <Navigate to={paths.home} replace />;
    setShownId(user.businessId);
  }

  const closed = gateOf(user);
  if (gate !== 'any' && closed !== gate) {
    return <Navigate to={closed ? PAGE_FOR_GATE[closed] : paths.home} replace />;
  }

  // The key drops everything that screens remember about the previous dealership.
  return (
    <CurrentUserContext key={user.businessId} value={user}>
      <LiveProvider session={session} onForbidden={refreshUser}>
        <CurrentUserRefresher />
        {children}
      </LiveProvider>
    </CurrentUserContext>
  );
}
