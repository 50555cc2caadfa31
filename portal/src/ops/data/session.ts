import { API_V1 } from '@forecourt/contracts';
import { createHttp } from '../../shared/api/http';
import { createSessionStore, type Session } from '../../shared/api/session-store';

export const OPERATOR_API = `${API_V1}/operator`;

/** Saved apart from a dealer's, so that a support link can be opened beside the console. */
export const session = createSessionStore<Session>('forecourt.operator', ({ token }) => token);

export const http = createHttp(session);
