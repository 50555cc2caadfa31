// Each scheme's own rules are tested beside the outbound client. These follow them through a sync.
import { serveFtp } from '../../services/vehicles/src/outbound/testing/ftp-server';
import { closeAll } from '../../services/vehicles/src/outbound/testing/loopback';
import { serveSftp } from '../../services/vehicles/src/outbound/testing/sftp-server';
import { ok } from '../support/client';
import { feedOf } from '../support/feed-server';
import { market, system } from '../support/shared';

const LOGIN = { user: 'joe', password: 'open/sesame#1' };

afterEach(closeAll);

async function syncNow(dealer) {
  await ok(dealer.post('/api/v1/feed-runs', {}));
  return dealer.settledRun();
}

test('an FTP feed syncs, a cut one changes nothing, and its password is never shown', async () => {
  const files = { 'lot one.csv': feedOf(1, 2, 3) };
  const commands = {};
  const [dealer, site] = await Promise.all([
    market.dealer(),
    serveFtp({ ...LOGIN, files, commands }),
  ]);
  const linkWith = (password) => `ftp://joe:${password}@${site.host}/lot one.csv`;
  expect(await dealer.sync(linkWith(LOGIN.password))).toMatchObject({ status: 'applied' });

  commands.RETR = async ({ reply, data }) => {
    reply('150 Sending');
    (await data()).end(feedOf(1, 2), () => reply('226 Sent'));
  };
  expect((await dealer.sync(linkWith('****'))).message).toMatch(/cut short/);
  expect(await dealer.cars()).toHaveLength(3);

  expect((await dealer.sync(linkWith('sesame-2'))).message).toMatch(/refused the login/);
  const shown = [await ok(dealer.get('/api/v1/feed')), await ok(dealer.get('/api/v1/feed-runs'))];
  const logs = ['vehicles', 'vehicles-worker', 'auth'].map((name) => system.logText(name));
  expect(JSON.stringify([shown, logs])).not.toContain('sesame');
});

test("an SFTP server's new host key stops the sync until the dealer saves the link again", async () => {
  const files = { '/out/cars.csv': feedOf(1) };
  const [dealer, site] = await Promise.all([market.dealer(), serveSftp({ ...LOGIN, files })]);
  const linkWith = (password) => `sftp://joe:${password}@${site.host}/out/cars.csv`;
  await dealer.sync(linkWith(LOGIN.password));
  expect(await syncNow(dealer)).toMatchObject({ status: 'applied' });

  site.changeHostKey();
  files['/out/cars.csv'] = feedOf(1, 2);
  expect((await syncNow(dealer)).message).toMatch(/host key .* has changed/);
  await dealer.sync(linkWith('****'));
  expect(await dealer.cars()).toHaveLength(2);
});
