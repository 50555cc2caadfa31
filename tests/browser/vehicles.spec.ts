import { ok } from '../support/client';
import { numbersTo } from '../support/feed-server';
import { button, heading, openAsDealer, region, vehiclePath } from './support/actions';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

test('the list pages, sorts and searches, and a reload keeps the place', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  await Promise.all([
    dealer.addCar({ title: 'Hidden roadster', priceMinRange: 500, enabledStatus: 0 }),
    ...numbersTo(20).map((number) => dealer.addCar({ priceMinRange: number * 1000 })),
  ]);
  const rows = page.getByRole('row').filter({ has: page.getByRole('link') });
  await openAsDealer(page, dealer);

  await page.getByRole('combobox', { name: 'Sort by' }).selectOption('Highest price');
  await expect(rows.first()).toContainText('$20,000');
  await button(page, 'Go to next page').click();
  await expect(rows).toHaveText([/Hidden roadster.*Disabled/]);
  await page.reload();
  await expect(rows).toHaveText([/Hidden roadster/]);

  const search = page.getByLabel('Search vehicles');
  await search.fill('roadster');
  await expect(page.getByText('1 vehicle found')).toBeVisible();
  await page.getByRole('tab', { name: 'Sold' }).click();
  await expect(heading(page, 'No vehicles match')).toBeVisible();
  await checkScreen(page, 'vehicles-no-match');
  await button(page, 'Show all vehicles').click();
  await expect(rows).toHaveCount(20);
  await expect(search).toHaveValue('');
});

test('a list that fails to load says so and can be tried again', async ({ page, market }) => {
  const dealer = await market.dealer();
  const car = await dealer.addCar();
  await page.route('**/api/v1/vehicles?*', (route) => route.abort());
  await openAsDealer(page, dealer);
  await expect(heading(page, 'We could not load the vehicles')).toBeVisible();
  await checkScreen(page, 'vehicles-failed');

  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByText(car.title)).toBeVisible();
});

test('offers appear live; rejecting ends one, and accepting ends its rivals', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  const car = await dealer.addCar();
  const offers = region(page, 'Offers').getByRole('listitem');
  await openAsDealer(page, dealer, vehiclePath(car));
  await expect(heading(page, 'No offers yet')).toBeVisible();
  await checkScreen(page, 'vehicle-bare');

  for (const amount of [17_000, 19_000, 18_000])
    await ok((await market.buyer()).offer(car, amount));
  await expect(offers).toHaveText([/\$19,000.*\$1,000 below/, /\$18,000/, /\$17,000/]);
  await button(offers.last(), 'Reject').click();
  // A new offer takes the last place while the question is open.
  const question = page.getByRole('dialog', { name: 'Reject $17,000 from Test Buyer?' });
  await expect(question).toBeVisible();
  await ok((await market.buyer()).offer(car, 16_000));
  await expect(page.getByText('Offers (4)')).toBeVisible();
  await checkScreen(page, 'offer-reject');
  await button(question, 'Reject offer').click();
  await expect(page.getByText('offer successfully rejected...!')).toBeVisible();
  await expect(offers.last()).toContainText('$17,000Rejected');

  await button(offers.nth(1), 'Accept').click();
  await button(page, 'Accept offer').click();
  await expect(offers).toHaveText([
    /\$18,000Accepted/,
    /\$19,000Rejected/,
    /\$17,000Rejected/,
    /\$16,000Rejected/,
  ]);
  await expect(offers.getByRole('button')).toHaveText(['Close sale', 'Cancel deal', 'Dispute']);
  await checkScreen(page, 'vehicle-pending');
});

test('accepting an offer that a colleague has rejected shows why it failed', async ({
  page,
  market,
}) => {
  const { dealer, car, offer } = await market.negotiation();
  await openAsDealer(page, dealer, vehiclePath(car));
  await button(page, 'Accept').click();
  await ok(dealer.decide(offer, 'rejected'));

  const refusal = page.waitForResponse('**/accept-reject-counter-offer/*');
  await button(page, 'Accept offer').click();
  const { error } = await (await refusal).json();
  await expect(page.getByText(error.message)).toBeVisible();
  await expect(region(page, 'Offers')).toContainText('Rejected');
  await expect(region(page, 'Price and status')).toContainText('Available');
});
