import { heicPicture } from '../support/pictures';
import { openAsDealer } from './support/actions';
import { expect, test } from './support/fixtures';
import { chooseFiles } from './support/inventory';

test('a HEIC logo shows in the preview before it is saved', async ({ page, market }) => {
  await openAsDealer(page, await market.dealer({ accountType: 'corporate' }), '/mobileApp');
  const file = { name: 'logo.heic', mimeType: 'image/heic', buffer: heicPicture() };
  await chooseFiles(page, 'Upload full logo', file);
  const logo = page.frameLocator('iframe').locator('.shop-header img');
  await expect(logo).toHaveJSProperty('naturalHeight', 256);
});
