import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { listen } from './listen';
import { createSocket, keepConnected } from './socket';

let server, stop;

beforeEach(async () => {
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  server = new Server(http);
  globalThis.location = new URL(`http://127.0.0.1:${http.address().port}`);
});
afterEach(async () => {
  stop();
  delete globalThis.location;
  await server.close();
});

const next = (emitter, event) => new Promise((resolve) => emitter.once(event, resolve));

test('starts by polling, and comes back with the current token when the server drops it', async () => {
  let token = 'first';
  const socket = createSocket('dealer-1', () => token);
  listen(socket, () => ({}));
  stop = keepConnected(socket, () => undefined);

  const [first] = await Promise.all([next(server, 'connection'), next(socket, 'connect')]);
  expect(first.handshake).toMatchObject({
    auth: { token: 'first' },
    query: { uid: 'dealer-1', transport: 'polling' },
  });
  expect(socket.io.opts).toMatchObject({
    reconnectionDelay: 1000,
    reconnectionDelayMax: 5000,
    reconnectionAttempts: Infinity,
  });

  token = 'second';
  first.disconnect();
  expect(await next(socket, 'disconnect')).toBe('io server disconnect');
  expect(socket.listeners('onMessage')).toHaveLength(0);

  const [second] = await Promise.all([next(server, 'connection'), next(socket, 'connect')]);
  expect(second.handshake.auth).toEqual({ token: 'second' });
  expect(socket.listeners('onMessage')).toHaveLength(1);
});

test.each([
  [401, { denials: [401], tries: 1 }],
  [403, { denials: [403], tries: 1 }],
  [503, { denials: [], tries: 2 }],
])('after a handshake that is refused with %i: %j', async (status, expected) => {
  server.use((_client, refuse) => refuse(Object.assign(new Error('No'), { data: { status } })));
  const socket = createSocket('dealer-1', () => 'token');
  const connect = jest.spyOn(socket, 'connect');
  const denials = [];
  // Ahead of the listener under test, so that only its own timer is faked.
  socket.on('connect_error', () => jest.useFakeTimers());
  stop = keepConnected(socket, (denied) => denials.push(denied));

  await next(socket, 'connect_error');
  connect.mockImplementation(() => socket);
  jest.advanceTimersByTime(5000);
  jest.useRealTimers();
  expect({ denials, tries: connect.mock.calls.length }).toEqual(expected);
});
