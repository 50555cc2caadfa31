import { OutboundError } from '../../outbound';
import { HostBackoffError, HostThrottle } from './host-throttle';

let hosts;

/** As if this were the only worker, so every slot that it asks for is free. */
function storeInMemory() {
  const backoffs = new Map();
  return {
    takeSlot: async () => ({ hold: (work) => work(), save: async () => undefined }),
    backoffOf: async (host) => backoffs.get(host) ?? { faultsInARow: 0, until: new Date(0) },
    saveBackoff: async (host, backoff) => backoffs.set(host, backoff),
  };
}

beforeEach(() => {
  jest.useFakeTimers({ now: 0 });
  hosts = new HostThrottle(storeInMemory());
});
afterEach(() => jest.useRealTimers());

/** Answers the request's result, or whatever the visit throws. */
async function visit(name, details = undefined) {
  const request = async () => (details ? Promise.reject(new OutboundError('No', details)) : 'sent');
  const outcome = hosts.run(name, request).catch((error) => error);
  await jest.runAllTimersAsync();
  return outcome;
}

test('a host gets two requests at a time, after a pause, and holds up no other', async () => {
  const stalled = jest.fn(() => new Promise(() => undefined));
  for (let count = 0; count < 20; count++) hosts.run('slow', stalled);
  await jest.advanceTimersByTimeAsync(99);
  expect(stalled).not.toHaveBeenCalled();
  expect(await visit('quick')).toBe('sent');
  expect(stalled).toHaveBeenCalledTimes(2);
});

test('Retry-After is obeyed for every address of the host', async () => {
  await visit('busy', { status: 503, retryAfterMs: 60_000 });
  expect((await visit('busy')).until).toEqual(new Date(Date.now() + 60_000));
  jest.advanceTimersByTime(60_000);
  expect(await visit('busy')).toBe('sent');
});

test('a host that keeps failing rests ever longer, but missing photos do not count', async () => {
  for (let count = 0; count < 10; count++) await visit('host', { status: 404 });
  for (let count = 0; count < 4; count++) {
    expect(await visit('host', {})).not.toBeInstanceOf(HostBackoffError);
  }
  for (const restMs of [15_000, 30_000, 60_000]) {
    await visit('host', {});
    expect((await visit('host')).until).toEqual(new Date(Date.now() + restMs));
    jest.advanceTimersByTime(restMs);
  }
});
