import { setImmediate as settled } from 'node:timers/promises';
import { pictureQueue } from './picture-queue';

function queueOfTasks({ atOnce, waitingBytes }) {
  const queue = pictureQueue(atOnce, waitingBytes);
  const started = new Map();
  const add = (name, bytes = 1) =>
    queue(bytes, () => new Promise((finish, fail) => started.set(name, { finish, fail })));
  return { add, started };
}

test('runs no more than its number at once, and a failure frees a place too', async () => {
  const { add, started } = queueOfTasks({ atOnce: 2, waitingBytes: 10 });
  const [a, b] = ['a', 'b', 'c', 'd', 'e'].map((name) => add(name));
  await settled();
  expect([...started.keys()]).toEqual(['a', 'b']);

  started.get('a').finish('done');
  started.get('b').fail(new Error('broken'));
  await expect(b).rejects.toThrow('broken');
  expect(await a).toBe('done');
  void add('newcomer');
  await settled();
  expect([...started.keys()]).toEqual(['a', 'b', 'c', 'd']);
});

test('refuses with a 503 while too much is waiting', async () => {
  const { add, started } = queueOfTasks({ atOnce: 1, waitingBytes: 10 });
  void add('running', 10);
  void add('waiting', 10);
  await expect(add('refused')).rejects.toMatchObject({
    status: 503,
    message: 'Too many photos are waiting to be resized. Try again in a moment.',
  });

  started.get('running').finish();
  await settled();
  void add('later', 10);
  started.get('waiting').finish();
  await settled();
  expect([...started.keys()]).toEqual(['running', 'waiting', 'later']);
});
