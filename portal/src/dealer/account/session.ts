import { closedGate, type CurrentUser, type DealerSession, type Gate } from '@forecourt/contracts';
import { hasStatus } from '../../shared/api/api-error';
import { createHttp } from '../../shared/api/http';
import { createSessionStore } from '../../shared/api/session-store';

export const session = createSessionStore<DealerSession>(
  'forecourt.dealer',
  ({ user }) => user.businessId,
);

export const http = createHttp(session);

export function gateOf(user: CurrentUser): Gate | null {
  return closedGate({ ...user, subscriptionStatus: user.subscriptionMeta.status });
}

/** Keeps a session that the server has issued. A blocked account is logged out silently. */
export function adoptSession(issued: DealerSession): void {
  session.set(gateOf(issued.user) === 'blocked' ? null : issued);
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
    if (session.get() === saved) adoptSession(renewed);
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
  }
  return null;
}

/** After a 403, learns whether a gate has closed, so that the guard can show the right page. */
export function recheckStanding(): void {
  restoreSession().catch(() => null);
}
