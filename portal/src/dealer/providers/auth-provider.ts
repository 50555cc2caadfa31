import type { DealerSession } from '@forecourt/contracts';
import type { AuthProvider } from 'react-admin';
import type { Credentials } from '../../backoffice/forms/LoginForm';
import { hasStatus } from '../../shared/api/api-error';
import { paths } from '../paths';
import { publicHttp } from '../session/http';
import { endSession, refreshUser, startSession } from '../session/lifecycle';
import { session } from '../session/session';
import { hasAccess } from './access';

/** Without a session, react-admin goes to the login page and shows no toast. */
const signedOut = () =>
  Promise.reject(Object.assign(new Error(), { message: false, redirectTo: paths.login }));

export const authProvider: AuthProvider = {
  async login(credentials: Credentials) {
    startSession(await publicHttp.post<DealerSession>('/business/auth/v2/login', credentials));
  },

  logout() {
    void endSession();
    return Promise.resolve(paths.login);
  },

  checkAuth: () => (session.get() ? Promise.resolve() : signedOut()),

  /**
   * A 401 has ended the session by now: the HTTP client does that, as only it knows which token was
   * refused. Rejecting here would make react-admin resolve the failed call, and a save that was
   * refused would be announced as done. A 403 never logs out, but may mean a new role or gate.
   */
  checkError(error: unknown) {
    if (hasStatus(error, 403)) refreshUser();
    return Promise.resolve();
  },

  getIdentity() {
    const user = session.get()?.user;
    if (!user) return signedOut();
    const { _id: id, fullName, profilePicture } = user;
    return Promise.resolve({ id, fullName, avatar: profilePicture.avatar.url });
  },

  canAccess({ resource, action }) {
    const user = session.get()?.user;
    return Promise.resolve(user !== undefined && hasAccess(user, resource, action));
  },
};
