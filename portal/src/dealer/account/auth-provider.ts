import type { AuthProvider } from 'react-admin';
import { logIn } from '../auth/actions';
import type { Credentials } from '../../backoffice/forms/LoginForm';
import { paths } from '../paths';
import { endSession, startSession } from './session';

export const authProvider: AuthProvider = {
  async login(credentials: Credentials) {
    startSession(await logIn(credentials));
  },

  logout() {
    void endSession();
    return Promise.resolve(paths.login);
  },

  // The HTTP client ends the session on a 401 and <Guard> follows the session, for every request
  // and every tab. That leaves nothing for react-admin to check.
  checkAuth: () => Promise.resolve(),
  checkError: () => Promise.resolve(),
};
