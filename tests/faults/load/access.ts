import { Client } from '../../support/client';
import { PASSWORD } from '../../support/marketplace';
import { acknowledged } from './ledger';

/** One route of each service that remembers callers. */
const GUARDED = ['/api/v1/vehicles', '/api/v1/offers'];

/** A service that cannot reach auth trusts its memory for 5 s, and then answers 503. */
const REMEMBERED_MS = 6000;

/** Gets a session or a key, has the services remember it, and revokes it. Then tries older ones. */
export async function access({ market, url }, ledger) {
  const owner = ledger.watch(await market.dealer());
  const visitor = ledger.watch(new Client(url));
  const clientOf = (token) => ledger.watch(new Client(url, token));

  // A long run outlasts the minutes for which a login counts as recent.
  const confirmPassword = () =>
    acknowledged(owner.post('/api/v1/account/password/confirm', { password: PASSWORD }));

  const ways = {
    async session() {
      const login = { email: owner.email, password: PASSWORD };
      const { token } = await acknowledged(visitor.post('/business/auth/v2/login', login));
      return { token, revoke: () => clientOf(token).post('/business/auth/logout') };
    },
    async 'delegate key'() {
      await confirmPassword();
      const { id, key } = await acknowledged(owner.issueKey());
      const opening = visitor.get(`/business/auth/verify-delegate-access/${key}`);
      const { token } = await acknowledged(opening);
      return { token, revoke: () => owner.delete(`/api/v1/delegate-keys/${id}`) };
    },
    async 'API key'() {
      await confirmPassword();
      const terms = { label: 'Test program', scopes: ['vehicles:read', 'offers:read'] };
      const { id, key } = await acknowledged(owner.post('/api/v1/api-keys', terms));
      return { token: key, revoke: () => owner.delete(`/api/v1/api-keys/${id}`) };
    },
  };

  async function tryTheLatestRevoked() {
    const revoked = ledger
      .acknowledgedBefore(Date.now() - REMEMBERED_MS)
      .findLast(({ kind }) => kind === 'revocation');
    if (revoked && (await stillOpens(url, revoked.token))) revoked.wasLetIn = true;
  }

  return {
    pauseMs: 1000,
    async round(number) {
      await tryTheLatestRevoked();
      const [way, obtain] = Object.entries(ways)[number % 3];
      const { token, revoke } = await obtain();
      for (const path of GUARDED) await acknowledged(clientOf(token).get(path));
      await acknowledged(revoke());
      ledger.acknowledge('revocation', { way, token });
    },
  };
}

export function statusesFor(url, token) {
  const statusAt = async (path) => (await new Client(url, token).get(path)).status;
  return Promise.all(GUARDED.map(statusAt));
}

const stillOpens = (url, token) =>
  statusesFor(url, token).then(
    (statuses) => statuses.includes(200),
    () => false,
  );
