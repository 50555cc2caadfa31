// On a system of its own: the promise of a second needs a quiet one, and geocoding needs settings.
import { createServer } from 'node:http';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { ok } from '../support/client';
import { Marketplace } from '../support/marketplace';
import { closeSockets, connectSocket } from '../support/socket';
import { System } from '../support/system';

const GEOCODING_API_KEY = 'a-secret-geocoding-key';

let system, market, provider, answerWith;

beforeAll(async () => {
  provider = createServer((request, response) => answerWith(response, request)).listen(
    0,
    '127.0.0.1',
  );
  await once(provider, 'listening');
  const GEOCODING_URL = `http://127.0.0.1:${provider.address().port}`;
  system = await System.start({ settings: { GEOCODING_API_KEY, GEOCODING_URL } });
  market = new Marketplace(system.url);
}, 300_000);

afterEach(closeSockets);
afterAll(async () => {
  await system.dispose();
  provider.closeAllConnections();
  provider.close();
});

describe('within a second, access ends on all four services and on open sockets', () => {
  const PROMISED_MS = 1000;
  const ONE_ROUTE_PER_SERVICE = [
    ['POST', '/business/auth/check-auth-status'],
    ['GET', '/api/v1/vehicles'],
    ['GET', '/api/v1/offers'],
    ['GET', '/business/subscriptions/get-all-subscriptions'],
  ];
  const statuses = (client) =>
    Promise.all(
      ONE_ROUTE_PER_SERVICE.map(async (route) => (await client.request(...route)).status),
    );

  const coOwner = (owner) => market.member(owner, 'owner');

  test.each([
    ['blocking', coOwner, (owner) => market.review(owner, { verificationStatus: 'blocked' })],
    [
      'removing a member',
      coOwner,
      async (owner, member) =>
        ok(owner.delete(`/api/v1/members/${(await owner.membershipOf(member)).id}`)),
    ],
    [
      'revoking a key',
      (owner) => market.delegate(owner),
      (owner, { key }) => ok(owner.delete(`/api/v1/delegate-keys/${key.id}`)),
    ],
    ['logout', coOwner, (_owner, member) => ok(member.post('/business/auth/logout'))],
    [
      'a password reset',
      coOwner,
      (_owner, { email }) => market.resetPassword(email, 'a newer password'),
    ],
  ])('after %s', async (_what, enter, end) => {
    const [owner, bystander] = [await market.dealer(), await market.dealer()];
    const client = await enter(owner);
    const [{ socket }, others] = [await connectSocket(client), await connectSocket(bystander)];
    // Each service now remembers the caller. No key reaches billing.
    expect(await statuses(client)).toEqual([200, 200, 200, client.key ? 403 : 200]);

    await end(owner, client);
    await delay(PROMISED_MS);

    expect([socket.connected, others.socket.connected]).toEqual([false, true]);
    expect(await statuses(client)).toEqual([401, 401, 401, 401]);
    await expect(connectSocket(client)).rejects.toMatchObject({ data: { status: 401 } });
  });
});

describe('geocoding', () => {
  const location = { latitude: 39.5296, longitude: -119.8138 };
  const json = (body) => (response) => response.end(JSON.stringify(body));
  const locate = async (answer) => {
    answerWith = answer;
    const dealer = await market.applicant();
    return ok(dealer.patch(`/business/auth/update-location/${dealer.id}`, location));
  };

  test('suggests the address and leaves the stored one alone', async () => {
    let asked;
    const answer = await locate((response, request) => {
      asked = new URL(request.url, 'http://provider');
      json({ status: 'OK', results: [{ formatted_address: '2 Found Street, Reno' }] })(response);
    });
    expect(answer).toMatchObject({
      address: '2 Found Street, Reno',
      geocodingError: null,
      user: { location, dealershipAddress: '1 Test Road' },
    });
    expect(asked.pathname).toBe('/maps/api/geocode/json');
    expect(asked.searchParams.get('key')).toBe(GEOCODING_API_KEY);
    expect(asked.searchParams.get('latlng').split(',').map(Number)).toEqual([39.5296, -119.8138]);
  });

  test.each([
    [
      'a refusal',
      json({ status: 'REQUEST_DENIED', error_message: `The key ${GEOCODING_API_KEY} is invalid.` }),
      'The key … is invalid. (REQUEST_DENIED)',
    ],
    [
      'a page',
      (response) => response.writeHead(502).end('<html>'),
      'Error parsing server response',
    ],
    ['a dropped connection', (response) => response.destroy(), 'Error fetching data'],
    ['silence', () => undefined, 'Error fetching data'],
  ])('names %s, and saves the location all the same', async (_what, answer, geocodingError) => {
    expect(await locate(answer)).toMatchObject({
      address: null,
      geocodingError,
      user: { location },
    });
    expect(system.logText('auth')).not.toContain(GEOCODING_API_KEY);
  });
});
