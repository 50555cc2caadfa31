import type { OperatorAccount } from '@forecourt/contracts';
import type { Credentials } from '../../backoffice/forms/LoginForm';
import type { Session } from '../../shared/api/session-store';
import { http, OPERATOR_API, session } from '../session';

export async function logIn(credentials: Credentials): Promise<void> {
  session.set(await http.post<Session>(`${OPERATOR_API}/sessions`, credentials));
}

export function logOut(): void {
  // This browser forgets the session even when the server cannot be told.
  http.delete(`${OPERATOR_API}/sessions/current`).catch(() => null);
  session.set(null);
}

export const getAccount = () => http.get<OperatorAccount>(`${OPERATOR_API}/account`);

export const changePassword = (passwords: { currentPassword: string; password: string }) =>
  http.put(`${OPERATOR_API}/account/password`, passwords);
