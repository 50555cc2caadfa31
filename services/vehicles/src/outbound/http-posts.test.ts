import { allowed, clientWith, closeAll, serve } from './testing/loopback';

afterEach(closeAll);

const POST = { headers: {}, body: '{}', totalMs: 30_000 };

test('a post to a private address is refused for good, before any connection', async () => {
  const site = await serve((_, response) => response.end());
  for (const url of [site.url, `http://localhost:${site.port}`]) {
    await expect(clientWith().post(url, POST)).rejects.toMatchObject({
      isFinal: true,
      message: expect.stringMatching(/not a public internet address/),
    });
  }
  expect(site.seen.connections).toBe(0);
});

test('a post follows no redirect', async () => {
  const { site, client } = await allowed((_, response) =>
    response.writeHead(307, { location: '/elsewhere' }).end(),
  );
  await expect(client.post(site.url, POST)).rejects.toThrow(/307.*not followed/);
  expect(site.seen.requests).toHaveLength(1);
});

test('a post waits for the status, and not for a body', async () => {
  const { site, client } = await allowed((_, response) => response.writeHead(202).write('and'));
  expect(await client.post(site.url, POST)).toBe(202);
});

test('a post that is cut off is not called a download', async () => {
  const { site, client } = await allowed((request) => request.socket.destroy());
  await expect(client.post(site.url, POST)).rejects.toThrow(/^The connection to .* answered\.$/);
});

test('a post gives up on a silent server', async () => {
  const { site, client } = await allowed(() => undefined);
  await expect(client.post(site.url, { ...POST, totalMs: 50 })).rejects.toThrow(/did not answer/);
});
