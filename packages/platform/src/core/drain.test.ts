import { once } from 'node:events';
import { Client } from 'undici';
import { drainable, whenDraining } from './drain';
import { createHttpServer } from './http-server';
import { log } from './logger';

log.level = 'silent';

async function startServer() {
  const server = createHttpServer();
  server.get('/', () => 'at once');
  server.post('/slow', async () => (await once(server.server, 'release'), 'at last'));
  const drain = drainable(server.server);
  const url = await server.listen({ host: '127.0.0.1', port: 0 });
  const portClosed = new Promise((resolve) => whenDraining(server.server, resolve));
  return { http: server.server, drain, portClosed, newClient: () => new Client(url) };
}

async function ask(client, options = {}) {
  const { headers, body } = await client.request({ method: 'GET', path: '/', ...options });
  return [await body.text(), headers.connection];
}

test('a draining server refuses new connections, and gives each open one a last answer', async () => {
  const { http, drain, portClosed, newClient } = await startServer();
  const idle = newClient();
  expect(await ask(idle)).toEqual(['at once', 'keep-alive']);
  const headers = { 'content-type': 'application/json' };
  const slow = ask(newClient(), { method: 'POST', path: '/slow', headers, body: '{}' });
  await once(http, 'request');

  const order = [];
  const drained = drain({ hurried: false }).then(() => order.push('drained'));
  await portClosed;
  await expect(ask(newClient())).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  expect(await ask(idle)).toEqual(['at once', 'close']);
  order.push('released');
  http.emit('release');
  expect(await slow).toEqual(['at last', 'close']);
  await drained;
  expect(order).toEqual(['released', 'drained']);
});

test.each([false, true])(
  'a connection that stays idle is closed (hurried: %s)',
  async (hurried) => {
    const { drain, newClient } = await startServer();
    const idle = newClient();
    await ask(idle);
    const [[, , error]] = await Promise.all([once(idle, 'disconnect'), drain({ hurried })]);
    expect(error.message).toBe('other side closed');
  },
);
