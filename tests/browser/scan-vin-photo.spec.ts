import { button, openAsDealer } from './support/actions';
import { barcodePicture, withCamera } from './support/camera';
import { expect, test } from './support/fixtures';
import { ADD_PATH, chooseFiles, field, madeUpVin, photo } from './support/inventory';
import { checkScreen, PHONE } from './support/screens';

test.use({ viewport: PHONE, launchOptions: withCamera('deny') });

test('without a camera, or without HTTPS, a photo is read instead', async ({ page, market }) => {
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
