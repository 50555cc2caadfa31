import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { Client, ok } from './client';
import { eventually } from './eventually';

/** A program that calls with a new API key of the owner's, which is its `key`. */
export async function apiClient(owner, scopes = ['vehicles:write'], label = 'Test program') {
  const key = await ok(owner.post('/api/v1/api-keys', { label, scopes }));
  return Object.assign(new Client(owner.url, key.key), { key });
}

/** A dealer's webhook receiver on loopback. Set `answer` to a status, or to a request handler. */
export async function startReceiver(certificate) {
  const server = certificate ? createTlsServer(certificate) : createServer();
  server.on('request', async (request, response) => {
    receiver.requests.push({
      url: request.url,
      headers: request.headers,
      body: await text(request),
    });
    if (typeof receiver.answer === 'function') receiver.answer(response);
    else response.writeHead(receiver.answer).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  let read = 0;
  const receiver = {
    url: `${certificate ? 'https' : 'http'}://127.0.0.1:${server.address().port}/hooks`,
    answer: 204,
    requests: [],
    webhook: undefined,

    async subscribe(dealer, fields = {}) {
      const body = { url: receiver.url, ...fields };
      return (receiver.webhook = await ok(dealer.post('/api/v1/webhooks', body)));
    },

    /** The next events in order of arrival, each verified as a receiver would. */
    async next(count = 1, secret = receiver.webhook.secret) {
      await eventually(() => receiver.requests.length >= read + count);
      const requests = receiver.requests.slice(read, (read += count));
      return requests.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
    },

    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return receiver;
}

export const deliveriesOf = (dealer, filter = {}) =>
  ok(dealer.get('/api/v1/webhook-deliveries', { filter }));

/** The newest delivery, once it has been tried so many times. */
export const deliveryAfter = (dealer, attempts) =>
  eventually(async () => {
    const [newest] = await deliveriesOf(dealer);
    return newest.attempts.length === attempts && newest;
  });
