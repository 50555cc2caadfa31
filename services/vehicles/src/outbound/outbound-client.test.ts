import dns from 'node:dns';
import { once } from 'node:events';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { networkFailure } from './failures';
import { allowed, clientWith, closeAll, serve } from './testing/loopback';

afterEach(async () => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  await closeAll();
});

const sending =
  (body, headers = {}) =>
  (_, response) =>
    response.writeHead(200, headers).end(body);
const GZIP = { 'content-encoding': 'gzip' };

describe('a download', () => {
  test.each([
    ['identity', Buffer.from],
    ['gzip', gzipSync],
    ['deflate', deflateSync],
    ['br', brotliCompressSync],
    ['gzip, br', (text) => brotliCompressSync(gzipSync(text))],
  ])('decodes %s', async (encoding, encode) => {
    const { site, client } = await allowed(
      sending(encode('cars'), { 'content-encoding': encoding }),
    );
    expect(await client.text(site.url, { maxBytes: 4 })).toBe('cars');
  });

  test('is whole when the server hangs up before a slow reader has finished', async () => {
    for (let size = 150_000; size < 600_000; size += 37_111) {
      const { site, client } = await allowed(({ socket }, response) =>
        response.end(Buffer.alloc(size), () => socket.end()),
      );
      let received = 0;
      for await (const chunk of client.open(site.url)) {
        received += chunk.length;
        // Round trips of its own give the hang-up time to arrive, with a chunk still unread.
        for (let trips = 0; trips < 5; trips++) await dns.promises.lookup('localhost');
      }
      expect(received).toBe(size);
    }
  });

  test('sends the password to its own origin only', async () => {
    const other = await serve(sending('cars'));
    const site = await serve((request, response) =>
      response.writeHead(302, { location: request.url === '/a?k=1' ? '/b' : other.url }).end(),
    );
    const client = clientWith({ allowHosts: [site.host, other.host] });
    expect(await client.text(`http://me:p%40ss%@${site.host}/a?k=1`)).toBe('cars');
    const sent = ({ seen }) => seen.requests.map(({ headers }) => headers.authorization);
    const basic = `Basic ${btoa('me:p@ss%')}`;
    expect([sent(site), sent(other)]).toEqual([[basic, basic], [undefined]]);
  });

  test.each([{}, GZIP])('closes the connection when the consumer stops (%j)', async (headers) => {
    const { site, client } = await allowed((_, response) =>
      response.writeHead(200, headers).write(gzipSync('cars')),
    );
    const chunks = client.open(site.url)[Symbol.asyncIterator]();
    await chunks.next();
    const closed = new Promise((resolve) => site.seen.requests[0].socket.on('close', resolve));
    await chunks.return();
    await closed;
  });

  test("throws the caller's own reason when cancelled", async () => {
    const controller = new AbortController();
    const reason = new Error('Shutting down');
    const { site, client } = await allowed(() => controller.abort(reason));
    await expect(client.text(site.url, { signal: controller.signal })).rejects.toBe(reason);
    await expect(client.text(site.url, { signal: controller.signal })).rejects.toBe(reason);
    expect(site.seen.requests).toHaveLength(1);
  });

  test('does not hold up close()', async () => {
    const { site, client } = await allowed(() => client.close());
    expect(await client.failure(site.url)).toMatch(/failed/);
  });
});

describe('an unchanged file', () => {
  const [EARLIER, NOW] = ['Mon, 01 Jan 2024 10:00:00 GMT', 'Mon, 01 Jan 2024 10:00:01 GMT'];

  test.each([
    ['etag', 'if-none-match', 'W/"v 1"'],
    ['last-modified', 'if-modified-since', EARLIER],
  ])('is known by its %s, at the same address only', async (header, condition, value) => {
    const { site, client } = await allowed(({ url, headers }, response) => {
      if (url === '/latest') response.writeHead(302, { location: '/a' }).end();
      else if (headers[condition] === value) response.writeHead(304).end();
      else response.writeHead(200, { [header]: value }).end('cars');
    });
    const { validator } = await client.fetch(`${site.url}/latest`);
    expect(await client.fetch(`${site.url}/latest`, { validator })).toMatchObject({
      text: null,
      validator,
    });
    expect((await client.fetch(`${site.url}/b`, { validator })).text).toBe('cars');
  });

  test('is not known by a time in the second that it was served', async () => {
    const { site, client } = await allowed(sending('cars', { 'last-modified': NOW, date: NOW }));
    expect((await client.fetch(site.url)).validator).toBeNull();
  });
});

describe('a failure names its cause', () => {
  test.each([
    [401, /401 Unauthorized.*password/],
    [404, /404 Not Found/],
    [503, /503.*Try again later/],
    [302, /302 Found/],
    [304, /304 Not Modified/],
    [206, /206 Partial Content/],
  ])('status %i, without the password or query', async (status, message) => {
    const { site, client } = await allowed((_, response) => response.writeHead(status).end('no'));
    const failure = await client.failure(`http://me:secret@${site.host}/feed?key=secret`);
    expect(failure).toMatch(message);
    expect(failure).not.toContain('secret');
  });

  test('an unknown name', async () => {
    jest
      .spyOn(dns, 'lookup')
      .mockImplementation((_host, _options, callback) =>
        callback(Object.assign(new Error(), { code: 'ENOTFOUND' })),
      );
    expect(await clientWith().failure('http://feeds.invalid/')).toMatch(/invalid was not found/);
  });

  test('a refused connection', async () => {
    const { site, client } = await allowed(sending(''));
    await site.stop();
    expect(await client.failure(site.url)).toMatch(/refused the connection/);
  });

  test('a server that does not speak TLS', async () => {
    const { site, client } = await allowed(sending(''));
    expect(await client.failure(`https://${site.host}`)).toMatch(/secure \(TLS\) connection/);
  });

  test.each(['CERT_HAS_EXPIRED', 'DEPTH_ZERO_SELF_SIGNED_CERT', 'ERR_TLS_CERT_ALTNAME_INVALID'])(
    'the certificate fault %s',
    (code) => expect(networkFailure('feeds.invalid', { code }).message).toMatch(/certificate/),
  );

  test.each([{ 'content-length': 100 }, { 'content-length': 100, connection: 'close' }, {}])(
    'a body cut short (%j)',
    async (headers) => {
      const { site, client } = await allowed((request, response) =>
        response.writeHead(200, headers).write('cars', () => request.socket.end()),
      );
      expect(await client.failure(site.url)).toMatch(/cut short/);
    },
  );

  test.each([
    ['gzip', gzipSync('cars').subarray(0, -4), /cut short/],
    ['gzip', 'not compressed', /damaged/],
    ['br', 'not compressed', /damaged|cut short/],
    ['compress', 'cars', /cannot be read/],
  ])('bad %s content', async (encoding, body, message) => {
    const { site, client } = await allowed(sending(body, { 'content-encoding': encoding }));
    expect(await client.failure(site.url)).toMatch(message);
  });
});

describe('limits', () => {
  const big = 'x'.repeat(2000);
  test.each([
    ['declared', sending(big, { 'content-length': big.length })],
    ['streamed', sending(big)],
    ['unpacked', sending(gzipSync(big), GZIP)],
  ])('size, %s', async (_, handler) => {
    const { site, client } = await allowed(handler);
    expect(await client.failure(site.url, { maxBytes: 1999 })).toMatch(/limit of 1999 bytes/);
  });

  test('redirects', async () => {
    const { site, client } = await allowed((_, response) =>
      response.writeHead(307, { location: '/' }).end(),
    );
    expect(await client.failure(site.url, { maxRedirects: 2 })).toMatch(/limit of 2 redirects/);
    expect(site.seen.requests).toHaveLength(3);
  });
});

describe('time', () => {
  const turn = () => new Promise(setImmediate);
  beforeEach(() => {
    jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] });
  });

  async function started(limits = {}, headers = {}) {
    let response;
    const { site, client } = await allowed((_, opened) => {
      response = opened.writeHead(200, headers);
      response.write(gzipSync('cars'));
    });
    const chunks = client.open(site.url, limits)[Symbol.asyncIterator]();
    await chunks.next();
    return { chunks, response };
  }

  test('a server that never answers', async () => {
    const { site, client } = await allowed(() => {});
    const failure = client.failure(site.url, { silentMs: 5000 });
    await once(site.server, 'request');
    jest.advanceTimersByTime(5000);
    expect(await failure).toMatch(/sent nothing for 5 seconds/);
  });

  test.each([{}, GZIP])('a body that stalls (%j)', async (headers) => {
    const { chunks } = await started({ silentMs: 5000 }, headers);
    const next = chunks.next();
    await turn();
    jest.advanceTimersByTime(5000);
    await expect(next).rejects.toThrow(/sent nothing for 5 seconds/);
  });

  test('a slow consumer is not silence', async () => {
    const { chunks, response } = await started({ silentMs: 5000 });
    jest.advanceTimersByTime(60_000);
    response.end('more');
    expect(String((await chunks.next()).value)).toBe('more');
    expect((await chunks.next()).done).toBe(true);
  });

  test('the total', async () => {
    const { chunks } = await started({ totalMs: 120_000 });
    jest.advanceTimersByTime(120_000);
    await expect(chunks.next()).rejects.toThrow(/limit of 2 minutes/);
  });
});
