import { LIMITS } from '@forecourt/contracts';
import { Client, ok } from '../support/client';
import { eventually } from '../support/eventually';
import { testVin } from '../support/feed-server';
import { apiClient } from '../support/integrations';
import { toForm } from '../support/marketplace';
import { photoFile } from '../support/pictures';
import { market, system } from '../support/shared';

const KEYS = '/api/v1/api-keys';
const CARS = '/api/v1/vehicles';
const CIVIC = { year: 2019, make: 'Honda', model: 'Civic', price: 18_500 };

const until = (status, call) => eventually(async () => (await call()).status === status);

describe('an API key', () => {
  test('is shown once, named in the audit log, and in no database or log', async () => {
    const owner = await market.dealer();
    const program = await apiClient(owner, ['vehicles:write'], 'Website');
    const { key, ...listed } = program.key;
    expect(await ok(owner.get(KEYS))).toEqual([listed]);
    expect(listed).toMatchObject({ lastUsedAt: null, ending: key.slice(-4), status: 'active' });

    const created = await program.post(CARS, CIVIC);
    expect((await ok(owner.get(KEYS)))[0].lastUsedAt).toEqual(expect.any(String));
    const [event] = await eventually(async () => {
      const events = await owner.activity({ keyId: listed.id });
      return events.length > 0 && events;
    });
    expect(event).toMatchObject({
      action: 'vehicle.created',
      delegateKey: { id: listed.id, label: 'Website', isApiKey: true },
    });

    const processes = ['gateway', 'vehicles', 'auth'];
    const requestId = created.headers.get('x-request-id');
    await eventually(() => processes.every((name) => system.logText(name).includes(requestId)));
    const stored = await system.withDatabase('auth', (db) =>
      db.collection('apiKeys').findOne({ _id: listed.id }),
    );
    const written = [
      ...processes.map((name) => system.logText(name)),
      JSON.stringify([stored, await owner.activity()]),
    ];
    expect(written.join().includes(key.split('_').at(-1))).toBe(false);
  });

  test('stops in every service that remembers it once it is revoked', async () => {
    const owner = await market.dealer();
    const scopes = ['vehicles:read', 'offers:read'];
    const [program, other] = [await apiClient(owner, scopes), await apiClient(owner, scopes)];
    const paths = [CARS, '/api/v1/offers'];
    for (const path of paths) await ok(program.get(path));

    await ok(owner.delete(`${KEYS}/${program.key.id}`));
    for (const path of paths) {
      await until(401, () => program.get(path));
      await ok(other.get(path));
    }
    expect((await program.get(CARS)).error.message).toMatch(/API key/);
    expect(await ok(owner.get(KEYS, { filter: { status: 'revoked' } }))).toHaveLength(1);
  });

  test('ends when its issuer stops being an owner', async () => {
    const owner = await market.dealer();
    const partner = await market.member(owner, 'owner');
    const program = await apiClient(partner);
    await ok(program.get(CARS));
    const { id } = await owner.membershipOf(partner);
    await ok(owner.put(`/api/v1/members/${id}`, { role: 'manager' }));
    await until(401, () => program.get(CARS));
  });

  test('obeys the gates', async () => {
    const owner = await market.dealer();
    const program = await apiClient(owner);
    await ok(program.get(CARS));
    await market.review(owner, { isBypass: false });
    await until(403, () => program.get(CARS));
    expect((await program.post(CARS, CIVIC)).error.code).toBe('subscription_required');
    await ok(program.get(`${CARS}/export.csv`));
    await market.review(owner, { verificationStatus: 'blocked', reason: 'Under review.' });
    await until(401, () => program.get(`${CARS}/export.csv`));
  });

  test("reaches none of its issuer's other dealerships, and opens no delegate link", async () => {
    const owner = await market.dealer({ accountType: 'corporate' });
    const sister = await owner.addDealership();
    await market.review(sister, { verificationStatus: 'approved' });
    const car = await sister.addCar();
    const program = await apiClient(owner);

    expect(await ok(program.get(CARS))).toEqual([]);
    expect((await program.put(`${CARS}/${car.id}`, { price: 1 })).status).toBe(404);
    const renamed = new Client(market.url, program.key.key.replace(owner.id, sister.id));
    expect((await renamed.get(CARS)).status).toBe(401);
    expect((await market.openKey(program.key.key)).status).toBe(401);
  });

  test('needs known scopes, names the one it lacks, and is one of a limited number', async () => {
    const owner = await market.dealer();
    for (const scopes of [undefined, [], ['billing'], 'vehicles:read']) {
      const { error } = await owner.post(KEYS, { label: 'Wrong', scopes });
      expect(error.errors.scopes).toMatch(/^scopes /);
    }
    const reader = await apiClient(owner, ['vehicles:read']);
    expect((await reader.post(CARS, CIVIC)).error.message).toMatch(/scope vehicles:write/);

    for (let count = 1; count < LIMITS.apiKeys; count++) await apiClient(owner);
    await expect(apiClient(owner)).rejects.toThrow(/413.*50 API keys/);
    await ok(owner.delete(`${KEYS}/${reader.key.id}`));
    await apiClient(owner);
  });
});

describe('under /api/v1, a program', () => {
  let owner, program;
  beforeAll(async () => {
    owner = await market.dealer();
    program = await apiClient(owner, ['vehicles:write', 'offers:write']);
  });

  test('adds, changes and deletes a car', async () => {
    const sent = { ...CIVIC, vin: testVin(1), odometer: { value: 0, unit: 'km' }, clientId: 'a' };
    const car = await ok(program.post(CARS, sent));
    expect(car).toMatchObject({ ...CIVIC, title: '2019 Honda Civic', odometer: sent.odometer });
    expect(car).toMatchObject({ trim: null, enabled: true, currency: 'USD' });
    expect(await ok(program.post(CARS, sent))).toEqual(await owner.car(car));

    const path = `${CARS}/${car.id}`;
    expect(await ok(program.put(path, car))).toEqual(car);
    const change = { price: 17_000, trim: 'EX', odometer: null, enabled: false };
    expect(await ok(program.put(path, change))).toMatchObject({ ...CIVIC, ...change, version: 2 });
    expect((await program.put(path, { price: 1, version: 1 })).status).toBe(409);

    const form = toForm({ image: await photoFile() });
    const { pictures } = await ok(program.post(`${path}/photos`, form));
    const keys = [pictures[0].image.key];
    expect((await ok(program.post(`${path}/photos/remove`, { keys }))).photoCount).toBe(0);

    expect(await ok(program.delete(path))).toEqual({ id: car.id, archived: false });
    expect((await program.get(path)).status).toBe(404);
  });

  test("is told what is wrong under the field's own name", async () => {
    const first = await ok(program.post(CARS, { ...CIVIC, vin: testVin(2) }));
    const second = await ok(program.post(CARS, CIVIC));
    const wrongs = {
      vin: first.vin,
      model: ['Civic'],
      odometer: { value: 5, unit: 'yards' },
      priceMax: 100,
      currency: 'dollars',
    };
    for (const [name, wrong] of Object.entries(wrongs)) {
      const added = await program.post(CARS, { ...CIVIC, [name]: wrong });
      const changed = await program.put(`${CARS}/${second.id}`, { [name]: wrong });
      for (const { error } of [added, changed]) expect(Object.keys(error.errors)).toEqual([name]);
    }
    expect((await program.post(CARS, { price: 5 })).error.errors.title).toMatch(/make and a model/);
    expect(await owner.car(second)).toEqual(second);

    const ranged = await ok(program.put(`${CARS}/${second.id}`, { priceMax: 20_000 }));
    const raised = await program.put(`${CARS}/${second.id}`, { ...ranged, price: 25_000 });
    expect(Object.keys(raised.error.errors)).toEqual(['priceMax']);
  });

  test('takes an offer to a closed deal', async () => {
    const [car, buyer] = await Promise.all([ok(program.post(CARS, CIVIC)), market.buyer()]);
    const path = `/api/v1/offers/${(await ok(buyer.offer(car))).id}`;
    await ok(program.post(`${path}/messages`, { body: 'It is yours.' }));
    expect(await ok(program.get(`${path}/messages`))).toMatchObject([{ body: 'It is yours.' }]);
    await ok(program.post(`${path}/decision`, { status: 'accepted' }));
    expect((await ok(program.post(`${path}/close`))).status).toBe('closed');
  });
});
