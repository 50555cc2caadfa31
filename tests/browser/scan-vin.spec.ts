import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer';
import { button, openAsDealer } from './support/actions';
import { expect, test } from './support/fixtures';
import { ADD_PATH, chooseFiles, field, madeUpVin, photo } from './support/inventory';
import { checkScreen, PHONE } from './support/screens';

const CAMERA_FILE = join(tmpdir(), `forecourt-camera-${process.pid}.mjpeg`);

test.use({
  viewport: PHONE,
  launchOptions: ({ launchOptions }, use) =>
    use({
      ...launchOptions,
      args: [
        ...launchOptions.args,
        '--use-fake-device-for-media-stream',
        `--use-file-for-fake-video-capture=${CAMERA_FILE}`,
      ],
    }),
});

async function barcodePicture(text, format) {
  const { svg } = await writeBarcode(text, { format });
  return sharp(Buffer.from(svg))
    .resize(1280, 720, { fit: 'contain', background: 'white' })
    .flatten({ background: 'white' })
    .jpeg()
    .toBuffer();
}

const VIN = madeUpVin();

test.beforeAll(async () => {
  const wasmBinary = readFileSync(require.resolve('zxing-wasm/writer/zxing_writer.wasm'));
  prepareZXingModule({ overrides: { wasmBinary } });
  writeFileSync(CAMERA_FILE, await barcodePicture(`I${VIN}`, 'Code39'));
});

test.afterAll(() => rmSync(CAMERA_FILE));

test('the camera reads a VIN, with a reader that we serve', async ({ page, market, baseURL }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const readers = () => requests.filter((url) => url.endsWith('.wasm'));
  await page.context().grantPermissions(['camera']);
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

test('without a camera, or without HTTPS, a photo is read instead', async ({ page, market }) => {
  await page.context().grantPermissions([]);
  await openAsDealer(page, await market.dealer(), ADD_PATH);
  await button(page, 'Scan VIN').click();
  await expect(page.getByText('The camera is blocked for this site.')).toBeVisible();
  await chooseFiles(page, 'Scan from a photo', await photo(1));
  await expect(page.getByText('No VIN barcode was found in "1.jpg".')).toBeVisible();
  await checkScreen(page, 'scan-refused');
  await button(page, 'Cancel').click();

  // Loopback always counts as secure, and local mode answers to no other name.
  await page.evaluate(() => Object.defineProperty(window, 'isSecureContext', { value: false }));
  for (const format of ['Code128', 'DataMatrix', 'QRCode']) {
    const vin = madeUpVin();
    await button(page, 'Scan VIN').click();
    await expect(page.getByText('only over HTTPS')).toBeVisible();
    const buffer = await barcodePicture(vin, format);
    await chooseFiles(page, 'Scan from a photo', { name: 'a.jpg', mimeType: 'image/jpeg', buffer });
    await expect(field(page, 'VIN')).toHaveValue(vin);
  }
});
