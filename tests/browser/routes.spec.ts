import {
  button,
  chatPath,
  heading,
  openAsBuyer,
  openAsDealer,
  vehiclePath,
} from './support/actions';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';
import { weighScripts } from './support/script-weight';

const NOT_FOUND = 'We are sorry but the page you are looking for does not exist';
const UNKNOWN_ID = '0'.repeat(24);
const FIRST_SCREEN_BUDGET_BYTES = 400_000;

async function expectToSurviveReload(page, routes) {
  for (const [path, text, landsOn = path] of routes) {
    await test.step(path, async () => {
      await page.goto(path);
      await expect(page).toHaveURL(landsOn);
      await page.reload();
      await expect(page.getByText(text).first()).toBeVisible();
      await expect(page).toHaveURL(landsOn);
    });
  }
}

test('the signed-out routes survive a reload', async ({ page }) => {
  await expectToSurviveReload(page, [
    ['/auth', 'Welcome back!', '/auth/login'],
    ['/auth/logIn', 'Welcome back!'],
    ['/auth/signUp', 'Create Your Dealership Account'],
    ['/auth/forgetPassword', 'Enter your email to receive a code.'],
    ['/auth/invitation', 'This invitation no longer works'],
    ['/auth/privacyPolicy', /privacy/i],
    ['/auth/termsAndConditions', /terms/i],
    ['/approval-pending', 'Welcome back!', '/auth/login'],
    ['/auth/nowhere', NOT_FOUND],
    ['/shop/sign-in', 'There is no password to remember'],
    ['/shop/offers', 'Sign in to see your offers'],
  ]);
  await checkScreen(page, 'shop-sign-in');
});

test('the portal’s routes survive a reload', async ({ page, market }) => {
  const { dealer, car, offer } = await market.negotiation();
  await openAsDealer(page, dealer);
  await expectToSurviveReload(page, [
    ['/', car.title, '/allVehicle'],
    [vehiclePath(car), 'Offers (1)'],
    [chatPath(offer), 'No messages yet'],
    ['/offered-vehicles', car.title],
    ['/import', 'Upload a file'],
    ['/reports', 'Once per visitor per day'],
    ['/wallet', 'Total payable'],
    [vehiclePath({ id: UNKNOWN_ID }), 'This vehicle is not in your inventory'],
    [chatPath({ vehicleId: car.id, id: 'malformed' }), 'We could not find this offer'],
    ['/allVehicle/nowhere', NOT_FOUND],
  ]);
  await checkScreen(page, 'not-found');
  await page.getByRole('link', { name: "Let's go back" }).click();
  await expect(page).toHaveTitle('(1) Vehicles · Forecourt');
});

test('the storefront’s routes survive a reload', async ({ page, market }) => {
  const { dealer, buyer, car, offer } = await market.negotiation();
  const { dealershipName } = dealer.user;
  await openAsBuyer(page, buyer, '/shop');
  await expectToSurviveReload(page, [
    ['/shop?sort=cheapest&page=2', 'Page 2 of'],
    [`/shop?dealer=${dealer.id}`, `Cars at ${dealershipName}`, `/shop/dealers/${dealer.id}`],
    [`/shop/groups/${UNKNOWN_ID}`, 'This storefront is not open'],
    ['/shop/account', buyer.email],
    [`/shop/cars/${car.id}`, 'Your offer stands at $18,000'],
    ['/shop/offers', car.title],
    [`/shop/offers/${offer.id}`, 'No messages yet'],
    [`/shop/offers/${UNKNOWN_ID}`, 'We could not find this offer'],
    ['/shop/cars/malformed', 'This car is not listed'],
    ['/shop/nowhere', NOT_FOUND],
  ]);
  await checkScreen(page, 'shop-not-found');
});

test('the portal’s first screen stays within its script budget', async ({ page, market }) => {
  const scriptBytes = weighScripts(page);
  await openAsDealer(page, await market.dealer());
  await expect(heading(page, 'Your lot is empty')).toBeVisible();
  expect(await scriptBytes()).toBeLessThanOrEqual(FIRST_SCREEN_BUDGET_BYTES);
});

test('a screen whose script cannot be fetched offers another try', async ({
  page,
  market,
  complaints,
}) => {
  await page.route('**/assets/VehicleList-*.js', (route) => route.abort());
  await openAsDealer(page, await market.dealer());
  await expect(heading(page, 'This page could not be shown')).toBeVisible();
  expect(complaints.splice(0)).toEqual([expect.stringContaining('Failed to fetch')]);
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(heading(page, 'Your lot is empty')).toBeVisible();
});

test('a script that never arrives is given up after two minutes', async ({ page, complaints }) => {
  await page.clock.install();
  await page.route('**/assets/SignUpPage-*.js', () => {});
  await page.goto('/auth/signUp', { waitUntil: 'commit' });
  await expect(page.getByText('Loading...')).toBeVisible();
  await page.clock.fastForward(60_000);
  await expect(page.getByText('Loading...')).toBeVisible();
  await page.clock.fastForward(60_000);
  await expect(button(page, 'Try again')).toBeVisible();
  expect(complaints.splice(0)).toEqual([expect.stringContaining('A script did not arrive')]);
});
