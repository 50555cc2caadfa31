import { closedGate, type CurrentUser, type DealerSession, type Gate } from '@forecourt/contracts';
import { hasStatus } from '../../shared/api/api-error';
import { createHttp } from '../../shared/api/http';
import { createSessionStore } from '../../shared/api/session-store';
import { clearDrafts } from '../../shared/drafts';
import { askForPassword } from './password-request';

export const session = createSessionStore<DealerSession>(
  'forecourt.dealer',
  ({ user }) => user.businessId,
  // Opening a delegate link must not log its reader out of their own account in other tabs.
  ({ user }) => Boolean(user.delegate),
);

export const http = createHttp(session, askForPassword);

/** For the calls that come before a session, where a wrong password must not end one. */
export const publicHttp = createHttp();

export function gateOf(user: CurrentUser): Gate | null {
  return closedGate({ ...user, subscriptionStatus: user.subscriptionMeta.status });
}

/** Keeps a session that the server has issued. A blocked account is logged out silently. */
export function adoptSession(issued: DealerSession): void {
  session.set(gateOf(issued.user) === 'blocked' ? null : issued);
}

/** This browser forgets the session and its drafts at once, even when the server cannot be told. */
export async function endSession(): Promise<void> {
  if (!session.get()) return;
  const told = http.post('/business/auth/logout').catch(() => null);
  session.set(null);
  clearDrafts('business');
  await told;
}

/** Signs in, in place of whoever was signed in. */
export function startSession(issued: DealerSession): void {
  void endSession();
  adoptSession(issued);
}

export function updateUser(user: CurrentUser): void {
  const current = session.get();
  if (current?.user.businessId === user.businessId) adoptSession({ ...current, user });
}

/** Brings the saved session up to date. Only a 401 ends it; any other failure is thrown. */
export async function restoreSession(): Promise<null> {
  const saved = session.get();
  if (!saved) return null;
  try {
    const { email } = saved.user;
    const renewed = await http.post<DealerSession>('/business/auth/check-auth-status', { email });
    // The person may have logged out or switched dealership while we waited.
    if (session.get() !== saved) return null;
    // Keeping the same object spares every screen a render when nothing has changed.
    const isSame = JSON.stringify(renewed.user) === JSON.stringify(saved.user);
    adoptSession(isSame ? { ...renewed, user: saved.user } : renewed);
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
  }
  return null;
}

/** Has the server ask Stripe how the subscription stands, in case a webhook is still on its way. */
export async function syncSubscription(): Promise<void> {
  if (!session.get()) return;
  const { user } = await http.get<DealerSession>(
    '/business/subscriptions/sync-customer-and-subscriptions',
  );
  // Only the status: the rest may have been edited while Stripe was being asked.
  const current = session.get()?.user;
  if (
    current?.businessId === user.businessId &&
    current.subscriptionMeta.status !== user.subscriptionMeta.status
  ) {
    updateUser({ ...current, subscriptionMeta: user.subscriptionMeta });
  }
}

/** Learns whether a role or a gate has changed, so that the screens can follow. */
export function recheckStanding(): void {
  restoreSession().catch(() => null);
}
