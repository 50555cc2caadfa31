import { chromium } from '@playwright/test';
import { setTimeout as delay } from 'node:timers/promises';
import { weighScripts } from '../browser/support/script-weight';
import { DEMO_PASSWORD, Marketplace } from '../support/marketplace';
import { System } from '../support/system';
import { megabytes } from './support/processes';
import { atMost, report } from './support/report';

const RESTING_MS = 60_000;

let system;
beforeAll(async () => (system = await System.start()));
afterAll(() => system.dispose());

test('the memory of all Node processes at rest, on a first start', async () => {
  await delay(RESTING_MS);
  const { pid, pids } = system.state;
  const sizes = Object.entries({ supervisor: pid, ...pids })
    .filter(([name]) => !['mongodb', 'redis'].includes(name))
    .map(([name, id]) => [name, Math.round(megabytes(id, 'VmRSS'))]);
  expect(sizes).toHaveLength(8);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  report('Resident memory in MB, a minute after starting', {
    ...Object.fromEntries(sizes),
    Together: atMost(1000, total),
  });
});

test('the scripts of the first screens', async () => {
  const { user, token } = await new Marketplace(system.url).logIn(
    'dealer@demo.test',
    DEMO_PASSWORD,
  );
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
  });
  async function kilobytesAt(path) {
    const page = await browser.newPage();
    await page.addInitScript(
      `localStorage.setItem('forecourt.dealer', ${JSON.stringify(JSON.stringify({ user, token }))})`,
    );
    const scriptBytes = weighScripts(page);
    await page.goto(system.url + path, { waitUntil: 'networkidle' });
    await page.locator('main img').first().waitFor();
    return Math.round((await scriptBytes()) / 1000);
  }
  try {
    report('Scripts in kB, gzipped', {
      "The portal's vehicle list": atMost(400, await kilobytesAt('/allVehicle')),
      "The shop's first page": await kilobytesAt('/shop'),
    });
  } finally {
    await browser.close();
  }
});
