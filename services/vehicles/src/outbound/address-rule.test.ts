import dns from 'node:dns';
import { AddressRefused, lookUpPublic } from './public-connector';
import { clientWith, closeAll, serve } from './testing/loopback';

afterEach(async () => {
  jest.restoreAllMocks();
  await closeAll();
});

const resolveTo = (...addresses) =>
  jest.spyOn(dns, 'lookup').mockImplementation((_host, _options, callback) =>
    callback(
      null,
      addresses.map((address) => ({ address, family: 4 })),
    ),
  );
const hello = (_, response) => response.end('hello');

test.each(['127.0.0.1', '127.1', '2130706433', '0x7f.0.0.1', '0177.0.0.1', '[::ffff:127.0.0.1]'])(
  'loopback written as %s is refused before any connection',
  async (host) => {
    const site = await serve(hello);
    const client = clientWith({ refusalHint: 'See the setting.' });
    for (const scheme of ['http', 'https']) {
      expect(await client.failure(`${scheme}://${host}:${site.port}/`)).toMatch(
        /not a public internet address.* See the setting\.$/,
      );
    }
    expect(site.seen.connections).toBe(0);
  },
);

test('a name is judged by the address it resolves to, unless it is allowed', async () => {
  const site = await serve(hello);
  resolveTo('127.0.0.1');
  const url = `http://feeds.invalid:${site.port}/`;
  expect(await clientWith().failure(url)).toMatch(/feeds.invalid:\d+ is not a public/);
  expect(site.seen.connections).toBe(0);
  expect(await clientWith({ allowHosts: ['FEEDS.invalid'] }).text(url)).toBe('hello');
});

test('the look-up passes public answers on, and refuses a mixed one', () => {
  const callback = jest.fn();
  resolveTo('11.0.0.1');
  lookUpPublic('feeds.invalid', {}, callback);
  lookUpPublic('feeds.invalid', { all: true }, callback);
  resolveTo('11.0.0.1', '127.0.0.1');
  lookUpPublic('feeds.invalid', { all: true }, callback);
  expect(callback.mock.calls).toEqual([
    [null, '11.0.0.1', 4],
    [null, [{ address: '11.0.0.1', family: 4 }]],
    [expect.any(AddressRefused), []],
  ]);
});

test('an allowed host cannot redirect to one that is not', async () => {
  const inner = await serve(hello);
  const outer = await serve((_, response) =>
    response.writeHead(302, { location: inner.url }).end(),
  );
  expect(await clientWith({ allowHosts: [outer.host] }).failure(outer.url)).toMatch(/not a public/);
  expect(inner.seen.connections).toBe(0);
});

test('a prefix exempts its own links only, even with a connection already open', async () => {
  const site = await serve((request, response) => {
    if (request.url === '/demo/away') response.writeHead(302, { location: '/mailbox' });
    response.end('hello');
  });
  const client = clientWith({ allowUrlPrefixes: [`${site.url}/demo/`] });
  expect(await client.text(`${site.url}/demo/feed`)).toBe('hello');
  expect(await client.failure(`${site.url}/mailbox`)).toMatch(/not a public/);
  expect(await client.failure(`${site.url}/demo/away`)).toMatch(/not a public/);
  expect(site.seen.requests.map(({ url }) => url)).toEqual(['/demo/feed', '/demo/away']);
});

test('only http and https are followed', async () => {
  const site = await serve((request, response) =>
    response.writeHead(302, { location: `ftp://${request.headers.host}/` }).end(),
  );
  const client = clientWith({ allowHosts: [site.host] });
  expect(await client.failure(`ftp://${site.host}/`)).toMatch(/starts with http/);
  expect(await client.failure('inventory.csv')).toMatch(/starts with http/);
  expect(await client.failure(site.url)).toMatch(/redirects to something that is not/);
});
