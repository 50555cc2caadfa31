import { ok } from '../support/client';
import { unique, uniqueEmail } from '../support/marketplace';
import { button, heading, openAsBuyer, openAsDealer, region, requestCode } from './support/actions';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

test('search and sort live in the address', async ({ page, market }) => {
  const dealer = await market.dealer();
  const word = `w${unique()}`;
  await dealer.addCar({ title: `Cheap ${word}`, priceMinRange: 1000 });
  await dealer.addCar({ title: `Dear ${word}`, priceMinRange: 9000 });
  await expect
    .poll(() => ok(market.visitor.get('/api/v1/listings', { filter: { q: word } })))
    .toHaveLength(2);

  await page.goto('/shop');
  const search = page.getByLabel('Search cars');
  await search.fill(word);
  await page.getByLabel('Sort by').selectOption('Price: low to high');
  await expect(page).toHaveURL(`/shop?q=${word}&sort=cheapest`);
  await expect(page.getByRole('listitem')).toHaveText([/Cheap/, /Dear/]);

  await search.fill('hovercraft');
  await search.press('Enter');
  await expect(heading(page, 'No cars match')).toBeVisible();
  await checkScreen(page, 'shop-no-match');
  await page.goBack();
  await expect(search).toHaveValue(word);
});

test('an offer outlives a bad amount, a reload and a wrong code', async ({ page, market }) => {
  const { car } = await market.negotiation();
  const email = uniqueEmail();
  await page.goto(`/shop/cars/${car.id}`);

  await page.getByLabel('Your offer').fill('12,50');
  await button(page, 'Make an offer').click();
  await expect(page.getByRole('alert')).toContainText('In 12,50, the comma could mark thousands');
  await page.getByLabel('Your offer').fill('12,500.50');
  await button(page, 'Make an offer').click();
  await requestCode(page, 'Test Buyer', email);
  const code = await market.mailedCode(email);

  await page.reload();
  await page.getByLabel('6-digit code').fill(code === '000000' ? '111111' : '000000');
  await button(page, 'Sign in and send offer').click();
  await expect(page.getByRole('alert')).toContainText(/code/);
  await checkScreen(page, 'shop-wrong-code');

  await page.getByLabel('6-digit code').fill(code);
  await button(page, 'Sign in and send offer').click();
  await expect(region(page, 'Offer')).toContainText('$12,500.50');
});

test('a car that is taken while the buyer types stops taking offers', async ({ page, market }) => {
  const { dealer, car, offer } = await market.negotiation();
  await openAsBuyer(page, await market.buyer(), `/shop/cars/${car.id}`);
  await page.getByLabel('Your offer').fill('19000');
  await ok(dealer.decide(offer, 'accepted'));

  await button(page, 'Make an offer').click();
  await expect(region(page, 'Price and offer')).toContainText(/Sale pending.*not taking new ones/);
  await expect(page.getByLabel('Your offer')).toBeHidden();
  await checkScreen(page, 'shop-car-pending');
});

test('a buyer signs in and out without disturbing a dealer in the same browser', async ({
  page,
  market,
}) => {
  const email = uniqueEmail();
  const dealer = await market.dealer();
  await openAsDealer(page, dealer, '/shop/offers');
  await requestCode(page, 'Test Buyer', email);
  await page.getByLabel('6-digit code').fill(await market.mailedCode(email));
  await button(page, 'Sign in').click();
  await expect(heading(page, 'You have made no offers yet')).toBeVisible();
  await checkScreen(page, 'shop-offers-empty');

  await page.goto(`/shop/cars/${(await dealer.addCar()).id}`);
  await page.getByLabel('Your offer').fill('17,000');
  await button(page, 'Sign out').click();
  await expect(page.getByLabel('Your offer')).toBeEmpty();
  await page.reload();
  await expect(page.getByLabel('Your offer')).toBeEmpty();
  await page.goto('/shop/offers');
  await expect(heading(page, 'Sign in to see your offers')).toBeVisible();
  await page.goto('/');
  await expect(button(page, 'Logout')).toBeVisible();
});
