import { expect, test } from '@playwright/test';
import { ok } from '../support/client';
import { DEMO_PASSWORD, Marketplace } from '../support/marketplace';
import { System } from '../support/system';
import {
  button,
  giveName,
  heading,
  messages,
  region,
  requestCode,
  say,
  startSync,
  submitLogin,
} from './support/actions';
import { checkScreen } from './support/screens';

const DEALER = 'dealer@demo.test';
const BUYER = { name: 'Test Buyer', email: 'buyer@example.test' };
const CONVERSATION = [/Can I see it on Saturday\?/, /Yes, we open at nine\./];

// This story stops and starts its system, so it has one to itself.
let system;
test.beforeAll(async () => {
  test.setTimeout(300_000);
  system = await System.start();
});
test.afterAll(() => system.dispose());

test('a feed becomes listings, a buyer offers, they chat, and the dealer sells', async ({
  browser,
}) => {
  test.setTimeout(300_000);
  const market = new Marketplace(system.url);
  const complaints = [];
  const dealer = await openWindow(browser, complaints);
  const buyer = await openWindow(browser, complaints);
  const offers = region(dealer, 'Offers');
  const carRow = () => dealer.getByRole('row').filter({ hasText: car.vin });
  let car;

  await test.step('the dealer logs in', async () => {
    await dealer.goto('/');
    await expect(heading(dealer, 'Welcome back!')).toBeVisible();
    await checkScreen(dealer, 'login');
    await submitLogin(dealer, DEALER, DEMO_PASSWORD);
    await expect(dealer.getByText('Login successfully.')).toBeVisible();
    await expect(dealer).toHaveURL('/allVehicle');
    await expect(dealer.getByRole('row')).toHaveCount(1 + 20);
    await checkScreen(dealer, 'vehicles', { differsOnPhone: true });
  });

  await test.step('turns on sync and sees the cars arrive', async () => {
    const modal = await startSync(dealer, `${system.url}/dev/demo/feed.csv`);
    await expect(dealer.getByText('Sync the Vehicle Successfully...!')).toBeVisible();
    await expect(modal.getByText(/Read \d+ rows: \d+ new/)).toBeVisible();
    await checkScreen(dealer, 'sync');
    await button(modal, 'Close').click();

    const api = await market.logIn(DEALER, DEMO_PASSWORD);
    const newest = await ok(api.get('/api/v1/vehicles', { range: [0, 19] }));
    car = newest.find(({ source, price }) => source === 'feed' && price);
    await expect(carRow()).toContainText('Available');
  });

  await test.step('a buyer finds one, signs in by code and offers', async () => {
    await buyer.goto('/shop');
    await expect(buyer.getByText(/\d+ cars for sale/)).toBeVisible();
    await checkScreen(buyer, 'shop');
    await buyer.getByLabel('Search cars').fill(car.title);
    await button(buyer, 'Search').click();
    await expect(buyer.getByText('1 car for sale')).toBeVisible();
    await buyer.getByRole('link', { name: car.title }).click();
    await buyer.getByLabel('Your offer').fill('$12,500');
    await checkScreen(buyer, 'shop-car');
    await button(buyer, 'Make an offer').click();
    await checkScreen(buyer, 'shop-details');
    await requestCode(buyer, BUYER.email);
    await checkScreen(buyer, 'shop-code');
    await buyer.getByLabel('6-digit code').fill(await market.mailedCode(BUYER.email));
    await button(buyer, 'Sign in and send offer').click();
    await giveName(buyer, BUYER.name);
    await expect(region(buyer, 'Offer')).toContainText('$12,500');
  });

  await test.step('the dealer sees the offer without reloading', async () => {
    await expect(dealer.getByText(`New offer: $12,500 from ${BUYER.name}`)).toBeVisible();
    await expect(carRow()).toContainText('1 offer');
    await carRow().getByRole('link').click();
    await expect(offers).toContainText('$12,500');
    await checkScreen(dealer, 'vehicle');
  });

  await test.step('they exchange messages live', async () => {
    await offers.getByRole('link', { name: 'Chat' }).click();
    await expect(heading(dealer, 'No messages yet')).toBeVisible();
    await say(buyer, 'Can I see it on Saturday?');
    await expect(messages(dealer)).toHaveText(CONVERSATION.slice(0, 1));
    await say(dealer, 'Yes, we open at nine.');
    for (const page of [dealer, buyer]) await expect(messages(page)).toHaveText(CONVERSATION);
    await checkScreen(dealer, 'chat');
    await checkScreen(buyer, 'shop-offer');
  });

  await test.step('the dealer accepts and closes', async () => {
    await button(dealer, 'Accept').click();
    await checkScreen(dealer, 'accept');
    await button(dealer, 'Accept offer').click();
    await expect(dealer.getByText('offer successfully accepted...!')).toBeVisible();
    await expect(region(buyer, 'Offer')).toContainText('is holding the car for you');

    await dealer.getByRole('link', { name: car.title }).click();
    await expect(region(dealer, 'Price and status')).toContainText('Sale pending');
    await button(offers, 'Close sale').click();
    await button(dealer, 'Mark as sold').click();
    await expect(dealer.getByText('offer successfully closed...!')).toBeVisible();
  });

  await test.step('the car shows as sold on both sides', async () => {
    await expect(region(dealer, 'Price and status')).toContainText('Sold');
    await checkScreen(dealer, 'vehicle-sold');
    await expect(region(buyer, 'Offer')).toContainText('The sale is complete');
    await buyer.getByRole('link', { name: 'My offers', exact: true }).click();
    await expect(buyer.getByRole('listitem')).toContainText('Closed');
    await checkScreen(buyer, 'shop-offers');
    await buyer.goto(`/shop/cars/${car.id}`);
    await expect(region(buyer, 'Price and offer')).toContainText('Sold');
    await expect(button(buyer, 'Make an offer')).toBeHidden();
    await checkScreen(buyer, 'shop-car-sold');
    expect(complaints).toEqual([]);
  });

  await test.step('after a stop and a start it is all still there', async () => {
    await system.restart();
    await dealer.reload();
    await expect(region(dealer, 'Price and status')).toContainText('Sold');
    await offers.getByRole('link', { name: 'Chat' }).click();
    await buyer.reload();
    await expect(region(buyer, 'Price and offer')).toContainText('Sold');
    await buyer.getByRole('link', { name: 'View your offer' }).click();
    for (const page of [dealer, buyer]) {
      await expect(region(page, 'Offer')).toContainText('Closed');
      await expect(messages(page)).toHaveText(CONVERSATION);
    }
  });
});

/** A browser of its own, whose console errors and warnings land in `complaints`. */
async function openWindow(browser, complaints) {
  const context = await browser.newContext({ baseURL: system.url });
  const page = await context.newPage();
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (entry) => {
    if (['error', 'warning'].includes(entry.type())) complaints.push(entry.text());
  });
  return page;
}
