import { ok } from '../support/client';
import { photosOf } from '../support/photos';
import { asFile } from '../support/pictures';
import { button, openAsDealer, region } from './support/actions';
import { expect, test } from './support/fixtures';
import {
  editPath,
  field,
  fillIn,
  loseAnswer,
  photo,
  photos,
  save,
  storedPhotos,
  toast,
} from './support/inventory';
import { checkScreen } from './support/screens';

const asFiles = async (...numbers) =>
  (await photos(...numbers)).map(({ buffer }) => asFile(buffer));

test('an edit is lenient, and sends only what changed', async ({ page, market }) => {
  const dealer = await market.dealer();
  const car = await dealer.addCar({ make: 'Kia', KMDriven: 80_000, description: 'One owner.' });
  await openAsDealer(page, dealer);
  await page.getByRole('link', { name: car.title }).click();
  await button(page, 'Edit').click();
  await expect(field(page, 'Unit')).toHaveValue('km');
  await expect(field(page, 'Description')).toHaveValue('One owner.');

  await fillIn(page, { Title: 'Short', Make: '', Price: '18,500' });
  await expect(page.getByText('*Title Must be more than 8 character')).toBeVisible();
  await field(page, 'Title').fill(car.title);
  const request = page.waitForRequest('**/vehicle/business/update/*');
  await save(page);
  expect((await request).postDataJSON()).toEqual({
    make: null,
    priceRange: { min: 18_500 },
    version: car.version,
  });
  await expect(toast(page, 'Updating vehicle...')).toBeVisible();
  await expect(toast(page, 'Vehicle updated successfully.')).toBeVisible();
  await expect(region(page, 'Price history').getByRole('listitem')).toHaveText([
    /down \$1,500\$18,500/,
    /\$20,000/,
  ]);
});

test('photos are dropped, dragged and removed, and a colleague’s stays', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  const car = await dealer.addCar({ image: await asFiles(1, 2, 3) });
  await openAsDealer(page, dealer, editPath(car));
  const tiles = region(page, 'Photos').getByRole('listitem');
  await button(page, 'Remove photo 2').click();
  await photosOf(dealer, car).add(await asFiles(5));

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], '4.jpg', { type: 'image/jpeg' }));
      return transfer;
    },
    [...(await photo(4)).buffer],
  );
  await region(page, 'Photos').dispatchEvent('drop', { dataTransfer });
  await tiles.nth(2).dragTo(tiles.first());
  await expect(tiles.first().getByRole('img')).toHaveAccessibleName('4.jpg');
  await checkScreen(page, 'edit');

  await save(page);
  await expect(toast(page, 'Vehicle updated successfully.')).toBeVisible();
  expect(await storedPhotos(await dealer.car(car))).toEqual([4, 1, 3, 5]);
});

test('two people edit one car, and neither loses work', async ({ page, market }) => {
  const dealer = await market.dealer();
  const car = await dealer.addCar();
  await openAsDealer(page, dealer, editPath(car));
  await fillIn(page, { Title: 'My own title', Price: '19000', Make: 'Kia' });
  const theirs = { title: 'Their own title', priceRange: { min: 17_000 }, modal: 'Soul' };
  await ok(dealer.post(`/vehicle/business/update/${car.id}`, theirs));

  await save(page);
  await button(page, 'Keep editing').click();
  expect(await dealer.car(car)).toMatchObject({ title: theirs.title, make: null });

  await save(page);
  await expect(page.getByRole('dialog').getByRole('radiogroup')).toHaveCount(2);
  await page.getByRole('radio', { name: 'Yours: My own title' }).check();
  await page.getByRole('radio', { name: 'Theirs: $17,000' }).check();
  await checkScreen(page, 'edit-clash');
  await button(page, 'Save these').click();
  await expect(toast(page, 'Vehicle updated successfully.')).toBeVisible();
  expect(await dealer.car(car)).toMatchObject({
    title: 'My own title',
    price: 17_000,
    make: 'Kia',
    model: 'Soul',
  });
});

test('a change whose answer was lost can be taken back', async ({ page, market }) => {
  const dealer = await market.dealer();
  const car = await dealer.addCar({ priceMaxRange: 21_000 });
  await openAsDealer(page, dealer, editPath(car));
  await fillIn(page, { Price: '22000', Make: 'Kia' });
  await expect(field(page, 'Price')).toHaveAccessibleDescription(/Above the top/);
  await fillIn(page, { Price: '9000', Make: '' });
  await loseAnswer(page, '**/update/*');
  await save(page);
  await expect(page.getByRole('form')).toContainText('Please check your internet connection.');
  expect((await dealer.car(car)).price).toBe(9000);

  await field(page, 'Price').fill('20000');
  await save(page);
  await expect(toast(page, 'Vehicle updated successfully.')).toBeVisible();
  expect((await dealer.car(car)).price).toBe(20_000);
});

test('switching or logging out asks before it drops what was typed', async ({ page, market }) => {
  const dealer = await market.dealer({ accountType: 'corporate' });
  const other = await dealer.addDealership();
  await openAsDealer(page, dealer, editPath(await dealer.addCar()));
  await field(page, 'Make').fill('Kia');

  await page.getByRole('button', { name: other.user.dealershipName }).click();
  await button(page, 'Keep editing').click();
  await expect(field(page, 'Make')).toHaveValue('Kia');

  await button(page, 'Logout').click();
  await button(page, 'Leave').click();
  await expect(page).toHaveURL('/auth/login');
});
