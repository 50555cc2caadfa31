import { once } from 'node:events';
import { request } from 'node:http';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { Dealer, toForm } from '../support/marketplace';
import { photoFile } from '../support/pictures';
import { market, system } from '../support/shared';
import { closeSockets, connectSocket } from '../support/socket';

afterEach(closeSockets);

const keysOf = (owner, filter = {}) => ok(owner.get('/api/v1/delegate-keys', { filter }));

test('a key is shown once and stored hashed, and its link can be opened again and again', async () => {
  const owner = await market.dealer();
  const { id, key, url } = await ok(owner.issueKey({ label: 'Weekend cover' }));
  expect(url).toBe(`${market.url}/?accessKey=${key}`);

  const opened = await Promise.all([1, 2].map(() => ok(market.openKey(key))));
  const [first, second] = opened.map((session) => new Dealer(market.url, session));
  expect(first.user).toMatchObject({
    _id: owner.id,
    delegate: { keyId: id, label: 'Weekend cover', vehicleId: null },
  });

  await ok(first.post('/business/auth/logout'));
  expect((await first.post('/business/auth/check-auth-status')).status).toBe(401);
  expect((await second.createCar()).status).toBe(201);
  expect(await owner.cars()).toHaveLength(1);

  const listed = await keysOf(owner);
  expect(listed).toMatchObject([
    { id, status: 'active', issuedBy: 'Test Dealer', lastOpenedAt: expect.any(String) },
  ]);
  const stored = await system.withDatabase('auth', (db) =>
    db.collection('delegateKeys').findOne({ _id: id }),
  );
  expect(JSON.stringify([listed, stored])).not.toContain(key);
});

test('a wrong or revoked key opens nothing, and revoking can be repeated', async () => {
  const owner = await market.dealer();
  const { id, key } = await ok(owner.issueKey());
  for (const attempt of [1, 2]) {
    expect([attempt, await ok(owner.delete(`/api/v1/delegate-keys/${id}`))]).toMatchObject([
      attempt,
      { id, status: 'revoked' },
    ]);
  }
  for (const dead of [key, 'nonsense']) expect((await market.openKey(dead)).status).toBe(401);
  expect(await keysOf(owner, { status: 'active' })).toEqual([]);
});

test('expiry ends the sessions and sockets that a key opened', async () => {
  const owner = await market.dealer();
  const delegate = await market.delegate(owner);
  const { socket } = await connectSocket(delegate);
  await delegate.cars();

  await system.withDatabase('auth', (db) =>
    db
      .collection('delegateKeys')
      .updateOne({ _id: delegate.key.id }, { $set: { expiresAt: new Date() } }),
  );

  await eventually(
    async () => (await delegate.get('/api/v1/vehicles')).status === 401 && socket.disconnected,
  );
  expect((await market.openKey(delegate.key.key)).status).toBe(401);
  expect(await keysOf(owner)).toMatchObject([{ status: 'expired' }]);
});

test('no call widens a key or leads to another dealership', async () => {
  const owner = await market.dealer({ accountType: 'corporate' });
  const sibling = await owner.addDealership();
  const delegate = await market.delegate(owner, { vehicleId: (await owner.addCar()).id });
  expect(delegate.user).toMatchObject({ businesses: [], crmEmail: '' });

  const renewed = new Dealer(
    market.url,
    await ok(delegate.post('/business/auth/check-auth-status', { email: owner.email })),
  );
  expect(renewed.user.delegate).toEqual(delegate.user.delegate);
  expect((await renewed.get('/api/v1/members')).status).toBe(403);
  for (const { id } of [owner, sibling])
    expect((await renewed.get(`/api/business/v2/switch/${id}`)).status).toBe(403);
});

test("a key cannot be made for someone else's car", async () => {
  const [owner, other] = [await market.dealer(), await market.dealer()];
  expect((await owner.issueKey({ vehicleId: (await other.addCar()).id })).status).toBe(404);
});

test('a key for one car works on that car, and its socket hears of no other', async () => {
  const { dealer: owner, buyer, car, offer } = await market.negotiation();
  await ok(owner.toggleSync(false));
  const otherCar = await owner.addCar();
  const delegate = await market.delegate(owner, { vehicleId: car.id });
  expect(delegate.key.url).toContain(`&vehicleId=${car.id}`);
  const heard = await connectSocket(delegate);

  await ok(buyer.say(await ok(buyer.offer(otherCar)), 'About the other car'));
  await ok(buyer.say(offer, 'About this car'));
  await ok(delegate.say(offer, 'It is yours'));
  await ok(delegate.decide(offer, 'accepted'));

  await eventually(() => heard.offers.length > 0);
  expect(heard.offers).toMatchObject([{ _id: offer.id, status: 'accepted' }]);
  expect(heard.messages.map(({ body }) => body)).toEqual(['About this car']);
  expect(await delegate.cars()).toMatchObject([{ id: car.id }]);
  expect(await ok(delegate.get('/api/v1/offers'))).toMatchObject([{ id: offer.id }]);
});

describe('a support key', () => {
  const issue = async ({ id }, body) =>
    (await market.operator()).post(`/api/v1/operator/businesses/${id}/support-keys`, body);

  test('lasts an hour, and the dealer sees its reason and can revoke it', async () => {
    const owner = await market.dealer();
    expect((await issue(owner, {})).error.errors).toHaveProperty('reason');
    const { id, key, createdAt, expiresAt } = await ok(
      issue(owner, { reason: 'The feed fails.', expiresInHours: 99 }),
    );
    expect(new Date(expiresAt) - new Date(createdAt)).toBe(3_600_000);

    const support = new Dealer(market.url, await ok(market.openKey(key)));
    await support.addCar();
    expect((await support.get('/api/v1/delegate-keys')).status).toBe(403);
    expect(await keysOf(owner)).toMatchObject([
      { id, isSupport: true, reason: 'The feed fails.', issuedBy: 'The marketplace operator' },
    ]);
    expect((await market.mailAbout(owner.email, /^Support has access/)).text).toContain(
      'The feed fails.',
    );
    await eventually(async () =>
      expect(await owner.activity({ action: 'vehicle.created' })).toMatchObject([
        { actor: { kind: 'operator', name: 'The marketplace operator' }, delegateKey: { id } },
      ]),
    );

    await ok(owner.delete(`/api/v1/delegate-keys/${id}`));
    expect((await support.post('/business/auth/check-auth-status')).status).toBe(401);
  });

  test('opens no blocked dealership', async () => {
    const owner = await market.dealer();
    const { key } = await ok(issue(owner, { reason: 'A look.' }));
    await market.review(owner, { verificationStatus: 'blocked' });
    expect((await market.openKey(key)).status).toBe(401);
    expect((await issue(owner, { reason: 'Another look.' })).status).toBe(409);
  });
});

test('an upload that is still arriving when its key is revoked saves nothing', async () => {
  const owner = await market.dealer();
  const delegate = await market.delegate(owner);
  const form = new Response(
    toForm({ image: await photoFile(), title: 'Sent too late', priceMinRange: 1 }),
  );
  const bytes = Buffer.from(await form.arrayBuffer());
  const waitingUploads = () =>
    system.withDatabase('vehicles', (db) =>
      db.collection('outbox').countDocuments({ requestId: delegate.key.id }),
    );

  const upload = request(`${market.url}/vehicle/business/create/${owner.id}`, {
    method: 'POST',
    headers: {
      authorization: delegate.token,
      'content-type': form.headers.get('content-type'),
      'x-request-id': delegate.key.id,
    },
  });
  upload.write(bytes.subarray(0, -20));
  // The photo is stored, so the request is past the guard.
  await eventually(async () => (await waitingUploads()) > 0);
  await ok(owner.delete(`/api/v1/delegate-keys/${delegate.key.id}`));
  await eventually(async () => (await delegate.get('/api/v1/vehicles')).status === 401);
  upload.end(bytes.subarray(-20));

  const [response] = await once(upload, 'response');
  expect(response.resume().statusCode).toBe(401);
  expect(await owner.cars()).toEqual([]);
});
