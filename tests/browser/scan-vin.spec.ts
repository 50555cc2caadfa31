import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { button, openAsDealer } from './support/actions';
import { barcodePicture, withCamera } from './support/camera';
import { expect, test } from './support/fixtures';
import { ADD_PATH, field, madeUpVin } from './support/inventory';
import { checkScreen, PHONE } from './support/screens';

const CAMERA_FILE = join(tmpdir(), `forecourt-camera-${process.pid}.mjpeg`);

test.use({
  viewport: PHONE,
  launchOptions: withCamera('allow', `--use-file-for-fake-video-capture=${CAMERA_FILE}`),
});

const VIN = madeUpVin();

test.beforeAll(async () => {
  writeFileSync(CAMERA_FILE, await barcodePicture(`I${VIN}`, 'Code39'));
});

test.afterAll(() => rmSync(CAMERA_FILE));

test('the camera reads a VIN, with a reader that we serve', async ({ page, market, baseURL }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const readers = () => requests.filter((url) => url.endsWith('.wasm'));
  await openAsDealer(page, await market.dealer(), ADD_PATH);
  await expect(field(page, 'VIN')).toBeVisible();
  expect(readers()).toEqual([]);

  let letLoad;
  const loading = new Promise((resolve) => (letLoad = resolve));
  await page.route('**/*.wasm', (route) => loading.then(() => route.continue()));
  await button(page, 'Scan VIN').click();
  await expect(page.getByLabel('Camera')).toHaveJSProperty('paused', false);
  const camera = await page.getByLabel('Camera').evaluateHandle((video) => video.srcObject);
  await checkScreen(page, 'scan');
  letLoad();

  await expect(field(page, 'VIN')).toHaveValue(VIN);
  await expect(field(page, 'Make')).toHaveValue('Ford');
  expect(await camera.evaluate((stream) => stream.active)).toBe(false);
  expect(readers()).toEqual([expect.stringContaining(baseURL)]);
});
