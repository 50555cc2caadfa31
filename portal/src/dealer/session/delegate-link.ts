import type { DealerSession } from '@forecourt/contracts';
import { isTransient } from '../../shared/api/api-error';
import { path } from '../../shared/api/http';
import { paths } from '../paths';
import { publicHttp } from './http';
import { loginNotice } from './login-notice';
import { adoptSession, session } from './session';

const REDIRECT_DELAY_MS = 500;

interface DelegateLink {
  accessKey: string;
  vehicleId: string | null;
  offerId: string | null;
}

/** Reads the link that opened this page, and takes its key out of the address bar and history. */
export function takeDelegateLink(): DelegateLink | null {
  const query = new URLSearchParams(window.location.search);
  const accessKey = query.get('accessKey')?.trim();
  if (!accessKey) return null;
  window.history.replaceState(null, '', paths.home);
  return { accessKey, vehicleId: query.get('vehicleId'), offerId: query.get('offerId') };
}

/** Starts the delegate's session, and returns the page to go to. */
export async function openDelegateLink(link: DelegateLink): Promise<string> {
  if (session.get()?.user.delegate) session.set(null);
  try {
    const url = path`/business/auth/verify-delegate-access/${link.accessKey}`;
    adoptSession(await publicHttp.get<DealerSession>(url));
  } catch (error) {
    const { message } = error as Error;
    loginNotice.set(isTransient(error) ? `${message} Then open the link again.` : message);
    return paths.login;
  }
  loginNotice.set(null);

  if (!link.vehicleId) return paths.vehicles;
  await new Promise((resolve) => setTimeout(resolve, REDIRECT_DELAY_MS));
  const vehicleId = encodeURIComponent(link.vehicleId);
  return link.offerId
    ? paths.chat(vehicleId, encodeURIComponent(link.offerId))
    : paths.vehicle(vehicleId);
}

// A delegate has no password, so the bare login form would explain nothing.
let wasDelegate = Boolean(session.get()?.user.delegate);
session.subscribe(() => {
  const user = session.get()?.user;
  if (wasDelegate && !user) loginNotice.set('Your delegate access has ended.');
  wasDelegate = Boolean(user?.delegate);
});
