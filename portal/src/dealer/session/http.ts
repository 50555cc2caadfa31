import { createHttp } from '../../shared/api/http';
import { createTransfers } from '../../shared/api/transfer';
import { askForPassword } from './password-request';
import { session } from './session';

export const http = createHttp(session, askForPassword);

/** For the calls that come before a session, where a wrong password must not end one. */
export const publicHttp = createHttp();

export const transfers = createTransfers(session);
