import type { DealerSession } from '@forecourt/contracts';
import type { AuthProvider } from 'react-admin';
import { paths } from '../paths';
import { adoptSession, http, session } from './session';

export interface Credentials {
  email: string;
  password: string;
}

export const authProvider: AuthProvider = {
  async login(credentials: Credentials) {
    adoptSession(await http.post<DealerSession>('/business/auth/v2/login', credentials));
  },

  logout() {
    // This browser forgets the session even when the server cannot be told.
    if (session.get()) http.post('/business/auth/logout').catch(() => null);
    session.set(null);
    return Promise.resolve(paths.login);
  },

  // The HTTP client ends the session on a 401 and <Guard> follows the session, for every request
  // and every tab. That leaves nothing for react-admin to check.
  checkAuth: () => Promise.resolve(),
  checkError: () => Promise.resolve(),
};
