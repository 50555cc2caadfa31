import { button, field, heading, openAsDealer, region, vehiclePath } from './support/actions';
import { expect, test } from './support/fixtures';
import { editPath } from './support/inventory';
import { PHONE } from './support/screens';

test.use({ viewport: PHONE });

const way = (page, name) => page.locator('main :is(a, button)').filter({ hasText: name });

test('an empty lot leads to adding a car, importing a file and connecting a feed', async ({
  page,
  market,
}) => {
  await openAsDealer(page, await market.dealer());
  for (const [name, destination] of [
    ['Add a car', 'Add vehicle'],
    ['Import a file', 'Upload a file'],
  ]) {
    await way(page, name).click();
    await expect(heading(page, destination)).toBeVisible();
    await page.goBack();
  }
  await expect(way(page, 'Connect a feed')).toBeInViewport({ ratio: 1 });
  await way(page, 'Connect a feed').click();
  await expect(page.getByRole('dialog').getByLabel('Sync URL')).toBeVisible();
});

test('a car without photos says so, and only who may edit it is led to adding some', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  const car = await dealer.addCar();
  const photos = region(page, 'Photos');

  await openAsDealer(page, await market.member(dealer, 'sales'), vehiclePath(car));
  await expect(photos).toHaveText('No photos yet');
  await openAsDealer(page, dealer, vehiclePath(car));
  await button(photos, 'Add photos').click();
  await expect(page).toHaveURL(editPath(car));
});

test('on a phone, one menu holds every section of the settings', async ({ page, market }) => {
  await openAsDealer(page, await market.dealer(), '/settings');
  await field(page, 'Section').selectOption('CRM leads');
  await expect(heading(page, 'No leads yet')).toBeVisible();
  await page.goBack();
  await expect(field(page, 'Section')).toHaveValue('/settings');
});
