import { Poller, log } from '../core';
import { CachedCallers } from './cached-callers';

const RULE = { who: 'dealer', permission: 'account', evenWhenGated: false };
const CLAIMS = { sid: 'session', bid: 'dealership' };
const DEALER = { kind: 'dealer', role: 'owner', closedGate: null };

let auth, callers, poller;

const nextPoll = () => jest.advanceTimersByTimeAsync(500);
const statusOfAdmission = () =>
  callers.authorize(CLAIMS, RULE).then(
    () => 200,
    ({ status }) => status,
  );

beforeEach(async () => {
  jest.useFakeTimers();
  log.level = 'silent';
  auth = { resolveCaller: jest.fn(async () => DEALER), recentAccessChanges: async () => [] };
  callers = new CachedCallers({ call: (name) => auth[name]() });
  poller = new Poller('Access changes', 500, () => callers.poll()).start();
  await nextPoll();
});

afterEach(async () => {
  await poller.stop();
  jest.useRealTimers();
});

test("asks auth once, whatever happens to other people's sessions", async () => {
  await callers.authorize(CLAIMS, RULE);
  auth.recentAccessChanges = async () => [
    { id: '1', sessionId: 'other' },
    { id: '2', businessId: 'other' },
  ];
  await nextPoll();
  await callers.authorize(CLAIMS, RULE);
  expect(auth.resolveCaller).toHaveBeenCalledTimes(1);
});

test.each([{ sessionId: 'session' }, { businessId: 'dealership' }])(
  'forgets a caller within half a second of the change %j',
  async (change) => {
    await callers.authorize(CLAIMS, RULE);
    auth.resolveCaller = async () => null;
    auth.recentAccessChanges = async () => [{ id: '1', ...change }];
    await nextPoll();
    expect(await statusOfAdmission()).toBe(401);
  },
);

test('does not keep an answer that a change overtook on its way', async () => {
  let deliverStaleAnswer;
  auth.resolveCaller = () => new Promise((resolve) => (deliverStaleAnswer = () => resolve(DEALER)));
  const admission = statusOfAdmission();

  auth.resolveCaller = async () => null;
  auth.recentAccessChanges = async () => [{ id: '1', sessionId: 'session' }];
  await nextPoll();
  deliverStaleAnswer();

  expect([await admission, await statusOfAdmission()]).toEqual([401, 401]);
});

test('trusts its memory for 5 s without auth, and not again once auth is back', async () => {
  await callers.authorize(CLAIMS, RULE);
  auth.resolveCaller = auth.recentAccessChanges = () => Promise.reject({ status: 503 });

  await jest.advanceTimersByTimeAsync(4500);
  expect(await statusOfAdmission()).toBe(200);
  await nextPoll();
  expect(await statusOfAdmission()).toBe(503);

  // The session ended so long ago that auth no longer lists the change.
  auth = { resolveCaller: async () => null, recentAccessChanges: async () => [] };
  await nextPoll();
  expect(await statusOfAdmission()).toBe(401);
});
