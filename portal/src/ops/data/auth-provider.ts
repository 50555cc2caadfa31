import { SERVICES, stuckWorkResource, type OperatorAccount } from '@forecourt/contracts';
import { useGetIdentity, type AuthProvider } from 'react-admin';
import type { Credentials } from '../../backoffice/forms/LoginForm';
import type { Session } from '../../shared/api/session-store';
import { http, OPERATOR_API, session } from './session';

/** The pages of each resource that the console has. Anything else is denied. */
const ALLOWED: Partial<Record<string, string[]>> = {
  auctions: ['list'],
  'audit-events': ['list'],
  dealerships: ['list', 'show'],
  disputes: ['list', 'show'],
  invoices: ['list'],
  members: ['list'],
  reports: ['list'],
  ...Object.fromEntries(SERVICES.map((service) => [stuckWorkResource(service), ['list']])),
};

// `message: false` keeps react-admin from showing a toast.
const requireSession = () =>
  session.get()
    ? Promise.resolve()
    : Promise.reject(Object.assign(new Error(), { message: false }));

export const authProvider = {
  /** Throws `otp_required` for the second step, and is then called again with the code. */
  async login(credentials: Credentials) {
    session.set(await http.post<Session>(`${OPERATOR_API}/sessions`, credentials));
  },

  logout() {
    // This browser forgets the session even when the server cannot be told.
    if (session.get()) http.delete(`${OPERATOR_API}/sessions/current`).catch(() => null);
    session.set(null);
    // No redirect: <Shell> makes it, since a session can also end in another tab.
    return Promise.resolve(false as const);
  },

  checkAuth: requireSession,
  // On a 401 the HTTP client has ended the session. Rejecting would resolve the failed call.
  checkError: () => Promise.resolve(),
  getIdentity: () => http.get<OperatorAccount>(`${OPERATOR_API}/account`),

  canAccess: ({ resource, action }) =>
    Promise.resolve(session.get() !== null && (ALLOWED[resource]?.includes(action) ?? false)),
} satisfies AuthProvider;

export function useOperator() {
  const { identity, refetch } = useGetIdentity({ staleTime: 0 });
  return { operator: identity as OperatorAccount | undefined, refetch };
}
