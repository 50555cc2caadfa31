import type { Gate } from '@forecourt/contracts';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useSession } from '../../shared/api/session-store';
import { paths } from '../paths';
import { CurrentUserContext } from './current-user';
import { gateOf, session } from './session';

const PAGE_FOR: Record<Gate, string> = {
  blocked: paths.login,
  approval: paths.approvalPending,
  subscription: paths.subscriptions,
};

interface Props {
  /** The closed gate that this page explains; null for pages that need every gate open. */
  gate: Gate | null;
  children: ReactNode;
}

/** Sends the visitor to the page that fits their account, unless it is this one. */
export function Guard({ gate, children }: Props) {
  const user = useSession(session)?.user;
  const { pathname, search } = useLocation();

  if (!user) {
    // react-admin's useLogin returns to the page named in this state.
    const state = { nextPathname: pathname, nextSearch: search };
    return <Navigate to={paths.login} state={state} replace />;
  }

  const closed = gateOf(user);
  if (closed !== gate) return <Navigate to={closed ? PAGE_FOR[closed] : paths.home} replace />;

  // The key drops everything that screens remember about the previous dealership.
  return (
    <CurrentUserContext key={user.businessId} value={user}>
      {children}
    </CurrentUserContext>
  );
}
