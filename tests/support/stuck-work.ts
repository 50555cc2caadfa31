import { newId } from '../../packages/platform/src/database/ids';
import { KeyedBox } from '../../packages/platform/src/secret-box';
import { ok } from './client';

const HOUR_MS = 3_600_000;

export function stuckWorkOf(operator, service) {
  const path = `/api/v1/operator/stuck-work/${service}`;
  return {
    list: (query = {}) => ok(operator.get(path, { range: [0, 99], ...query })),
    retry: ({ id }) => operator.post(`${path}/${id}/retry`),
    dismiss: ({ id }) => operator.post(`${path}/${id}/dismissal`),
  };
}

/** A mail of auth's that has failed, and that only a retry will send within the hour. */
export async function plantFailedMail(system, to, changes = {}) {
  const mail = { to, subject: 'A late mail', paragraphs: ['Its private text'] };
  const restsUntil = new Date(Date.now() + HOUR_MS);
  const row = {
    _id: newId(),
    channel: 'mail',
    payload: new KeyedBox(system.secrets.ENCRYPTION_KEY).seal(JSON.stringify(mail)),
    requestId: newId(),
    attempts: 3,
    dueAt: restsUntil,
    restsUntil,
    lastError: `451 <${to}>: try again later`,
    createdAt: new Date(),
    ...changes,
  };
  await system.withDatabase('auth', (db) => db.collection('outbox').insertOne(row));
  return { id: row._id, requestId: row.requestId };
}

export const GIVEN_UP = {
  dueAt: null,
  payload: null,
  lastError: 'The mail server refused the recipient',
};
