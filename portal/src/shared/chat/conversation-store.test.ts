import { LIMITS, MESSAGE_STATUS } from '@forecourt/contracts';
import { ApiError, NO_ANSWER } from '../api/api-error';
import { ConversationStore, PAGE_SIZE } from './conversation-store';
import { linesOf } from './lines';
import { SendQueue } from './send-queue';
import { unsentMessages } from './unsent';

const { sending, sent, failed } = MESSAGE_STATUS;
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

/** The dealer's side of a conversation that starts with `count` messages from the buyer. */
function conversation(count = 0) {
  const stored = [];
  const kept = new Map();
  const unsent = unsentMessages({ getItem: (k) => kept.get(k), setItem: kept.set.bind(kept) }, 'a');

  function write(senderType, { body = 'Hello', clientId = null } = {}) {
    const sequence = stored.length + 1;
    stored.push({ id: `id-${sequence}`, sequence, senderType, body, clientId });
    return stored.at(-1);
  }
  const channel = {
    side: 'business',
    read: async ({ after, before = Infinity }) =>
      stored.slice(after, before - 1).slice(0, LIMITS.listPage),
    send: async (draft) =>
      stored.find((one) => one.senderType === 'business' && one.clientId === draft.clientId) ??
      write('business', draft),
    markSeen: async (sequence) => ({ lastSeen: { business: sequence, buyer: 0 } }),
  };
  const announce = jest.fn();
  const queue = new SendQueue(unsent, (draft) => channel.send(draft), announce);
  const bodies = () => stored.map(({ body }) => body);
  async function open() {
    const lastSeen = { business: 0, buyer: 0 };
    const store = new ConversationStore(channel, queue, { messageCount: stored.length, lastSeen });
    store.leave = store.subscribe(() => undefined);
    await store.catchUp();
    return store;
  }
  for (let n = 0; n < count; n++) write('buyer');
  return { write, channel, unsent, queue, announce, bodies, open };
}

const shown = (store) => store.snapshot().messages.map(({ sequence }) => sequence);
const lines = (store) => linesOf(store.snapshot(), 'business');
const failing = (status, message) => () =>
  Promise.reject(new ApiError(status, { code: 'test', message }));
const offline = failing(NO_ANSWER, 'Offline');
const statuses = (store) => lines(store).map(({ status }) => status);

test('shows the latest page, and earlier ones on demand', async () => {
  const store = await conversation(2 * PAGE_SIZE + 7).open();
  expect(shown(store)).toEqual(range(PAGE_SIZE + 8, 2 * PAGE_SIZE + 7));

  await Promise.all([store.loadEarlier(), store.loadEarlier()]);
  expect(shown(store)).toEqual(range(8, 2 * PAGE_SIZE + 7));
  await store.loadEarlier();
  expect(shown(store)).toEqual(range(1, 2 * PAGE_SIZE + 7));
  expect(store.snapshot().earlier).toBe(0);
});

test('holds back a message that is ahead of a gap, and shows a repeated one once', async () => {
  const { write, channel, open } = conversation(1);
  const store = await open();
  const [second, third] = [write('buyer'), write('buyer')];
  channel.read = offline;

  store.receive(third);
  await store.catchUp();
  expect(shown(store)).toEqual([1]);
  for (const message of [second, third, second]) store.receive(message);
  expect(shown(store)).toEqual([1, 2, 3]);
});

test('fills a gap by itself, however many pages long', async () => {
  const { write, open } = conversation();
  const store = await open();
  const missed = range(1, LIMITS.listPage + 5).map(() => write('buyer'));

  store.receive(missed.at(-1));
  await new Promise(setImmediate);
  expect(shown(store)).toEqual(range(1, missed.length));
});

describe('a message that fails', () => {
  const draft = { clientId: 'a', body: 'Still interested?' };

  const other = { clientId: 'b', body: 'Never mind' };

  test('keeps its place and its reason until it is resent or discarded', async () => {
    const { channel, unsent, queue, open } = conversation();
    const store = await open();
    const { send } = channel;
    channel.send = offline;
    await Promise.all([queue.add(draft), queue.add(other)]);
    expect(lines(store)[0]).toMatchObject({ status: failed, outgoing: { reason: 'Offline' } });

    channel.send = send;
    queue.remove(other.clientId);
    const resending = queue.resend();
    expect(statuses(store)).toEqual([sending]);
    await resending;
    expect(lines(store)).toMatchObject([{ body: draft.body, status: sent }]);
    expect(unsent.all()).toEqual([]);
  });

  test('is not overtaken by one that was typed while it stalled', async () => {
    const { channel, queue, bodies, open } = conversation();
    const store = await open();
    const { send } = channel;
    channel.send = offline;
    const stalled = queue.add(draft);
    channel.send = send;
    await Promise.all([stalled, queue.add(other)]);
    expect([bodies(), statuses(store)]).toEqual([[], [failed, failed]]);

    await queue.retry();
    expect(bodies()).toEqual([draft.body, other.body]);
    expect(statuses(store)).toEqual([sent, sent]);
  });

  test('goes ahead of one that is typed after a reload', async () => {
    const { unsent, queue, bodies } = conversation();
    unsent.keep(draft);
    await queue.add(other);
    expect(bodies()).toEqual([draft.body, other.body]);
  });

  test('waits for its sender if the server refused it, and holds up nothing once discarded', async () => {
    const { channel, queue, bodies } = conversation();
    const { send } = channel;
    channel.send = failing(403, 'Blocked');
    await Promise.all([queue.add(draft), queue.add(other)]);
    channel.send = send;
    await queue.retry();
    expect(bodies()).toEqual([]);

    queue.remove(draft.clientId);
    await queue.retry();
    expect(bodies()).toEqual([other.body]);
  });

  test('is announced once, and only if nobody is looking and it is still kept', async () => {
    const { channel, unsent, queue, announce, open } = conversation();
    const store = await open();
    channel.send = offline;
    await queue.add(draft);
    expect(announce).not.toHaveBeenCalled();

    const resending = queue.resend();
    store.leave();
    await resending;
    await queue.retry();
    expect(announce.mock.calls).toEqual([[true]]);

    const forgotten = queue.resend();
    unsent.forget(draft.clientId);
    await forgotten;
    expect(announce).toHaveBeenCalledTimes(1);
  });

  test('shows once, as sent, if only the answer was lost', async () => {
    const { write, unsent, open } = conversation();
    unsent.keep(draft);
    write('business', draft);
    expect(lines(await open())).toMatchObject([{ key: 'a', status: sent }]);
    expect(unsent.all()).toEqual([]);
  });

  test('goes when a resend finds it among the earlier messages', async () => {
    const { write, unsent, queue, open } = conversation();
    unsent.keep(draft);
    write('business', draft);
    range(1, PAGE_SIZE).forEach(() => write('buyer'));
    const store = await open();
    await queue.resend();
    expect(lines(store).filter(({ isMine }) => isMine)).toEqual([]);
  });

  test('is not confirmed by the other side using the same client id', async () => {
    const { write, unsent, open } = conversation();
    unsent.keep(draft);
    write('buyer', draft);
    expect(lines(await open()).map(({ status }) => status)).toEqual([sent, failed]);
  });
});

test('marks as read only what is new, and shows how far the other side has read', async () => {
  const { queue, open } = conversation(2);
  const store = await open();
  expect([await store.markRead(), await store.markRead()]).toEqual([true, false]);

  for (const clientId of ['a', 'b']) await queue.add({ clientId, body: clientId });
  expect(await store.markRead()).toBe(false);
  store.noteSeen({ buyer: 3 });
  store.noteSeen({ buyer: 1 });
  expect(lines(store).filter(({ isLastSeen }) => isLastSeen)).toMatchObject([{ body: 'a' }]);
});
