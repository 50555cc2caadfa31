import { Client, ok } from './client';
import { PASSWORD, uniqueEmail } from './marketplace';
import { market, system } from './shared';

const addresses = [];

// Every operator is mailed about every applicant, which would slow the tests that follow.
afterAll(() =>
  system.withDatabase('auth', (db) =>
    db.collection('operators').deleteMany({ email: { $in: addresses } }),
  ),
);

export function newOperatorEmail() {
  addresses.push(uniqueEmail());
  return addresses.at(-1);
}

/** For a test that changes, locks or ends an operator's login. The demo operator is shared. */
export async function newOperator() {
  const login = { email: newOperatorEmail(), password: PASSWORD };
  await system.internalCall('auth', '/calls/createOperator', login);
  const { token } = await ok(market.visitor.post('/api/v1/operator/sessions', login));
  return Object.assign(new Client(market.url, token), { email: login.email });
}
