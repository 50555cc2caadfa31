import type { DealerSession } from '@forecourt/contracts';
import { hasStatus } from '../../shared/api/api-error';
import { clearDrafts } from '../../shared/drafts';
import { http } from './http';
import { adoptSession, session, updateUser } from './session';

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

/** Brings the saved session up to date. Only a 401 ends it; any other failure is thrown. */
export async function restoreSession(): Promise<null> {
  const saved = session.get();
  if (!saved) return null;
  try {
    const { email } = saved.user;
    const renewed = await http.post<DealerSession>('/business/auth/check-auth-status', { email });
    // The person may have logged out or switched dealership while we waited.
    if (session.get() !== saved) return null;
    // An unchanged user keeps its object, so that no screen renders again.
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

/** Reads the user again in the background, in case their role or a gate has changed. */
export function refreshUser(): void {
  restoreSession().catch(() => null);
}
