import { ok } from '../support/client';
import {
  button,
  chatPath,
  heading,
  link,
  openAsDealer,
  region,
  vehiclePath,
} from './support/actions';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

const banner = (page) => region(page, 'delegate access');
const tokenOf = (page) =>
  page.evaluate(() => JSON.parse(sessionStorage.getItem('forecourt.dealer')).token);

test('a delegate enters by a link and leaves, and the owner stays logged in beside them', async ({
  page,
  context,
  market,
}) => {
  const owner = await market.dealer({ accountType: 'corporate' });
  const car = await owner.addCar();
  const { key } = await ok(owner.issueKey({ label: '<b>Photographer</b>' }));
  const ownTab = await context.newPage();
  await openAsDealer(ownTab, owner);
  await expect(link(ownTab, 'Settings')).toBeVisible();

  await page.bringToFront();
  await page.goto(`/auth/login?accessKey=${key}`);
  await expect(page).toHaveURL('/allVehicle');
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
  await page.goForward();
  await expect(banner(page)).toContainText('<b>Photographer</b>');
  await expect(banner(page)).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await expect(page.getByText(car.title)).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Main' })).not.toContainText(
    /Settings|business/i,
  );
  await checkScreen(page, 'delegate');

  await page.goto('/settings');
  await expect(heading(page, 'Your access link does not allow this')).toBeVisible();
  await ownTab.reload();
  await expect(link(ownTab, 'Settings')).toBeVisible();

  const headers = { authorization: await tokenOf(page) };
  await button(page, 'Remove access').click();
  await expect(link(page, 'Settings')).toBeVisible();
  await expect(banner(page)).toBeHidden();
  await expect
    .poll(async () => (await page.request.get('/api/v1/vehicles', { headers })).status())
    .toBe(401);
  await ownTab.reload();
  await expect(ownTab.getByText(car.title)).toBeVisible();

  await page.goto('/?accessKey=unknown');
  await expect(page.getByRole('alert')).toContainText(/link|key/);
  await link(page, 'Continue with your own account').click();
  await expect(page.getByText(car.title)).toBeVisible();
});

test('a link for one car opens that car or its offer, until the key is revoked', async ({
  page,
  market,
}) => {
  const { dealer, car, offer } = await market.negotiation();
  const { id, key, url } = await ok(dealer.issueKey({ vehicleId: car.id }));
  const refused = [];
  page.on('response', (response) => response.status() === 403 && refused.push(response.url()));

  await page.goto(url);
  await expect(page).toHaveURL(vehiclePath(car));
  await expect(heading(page, car.title)).toBeVisible();
  await expect(button(page, 'Sync Vehicles')).toBeHidden();
  await button(page, 'Remove access').click();
  await expect(heading(page, 'Welcome back!')).toBeVisible();

  await page.goto(`/?accessKey=${key}&vehicleId=${car.id}&offerId=${offer.id}`);
  await expect(page).toHaveURL(chatPath(offer));
  await expect(page.getByText('No messages yet')).toBeVisible();
  expect(refused).toEqual([]);

  await ok(dealer.request('DELETE', `/api/v1/delegate-keys/${id}`));
  await expect(page.getByRole('alert')).toHaveText('Your delegate access has ended.');
  await page.goto(url);
  await expect(page).toHaveURL('/auth/login');
  await expect(page.getByRole('alert')).toContainText((await market.openKey(key)).error.message);
  await checkScreen(page, 'delegate-refused');
});
