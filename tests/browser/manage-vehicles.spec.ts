import { readFileSync } from 'node:fs';
import { ok } from '../support/client';
import { feedOf, numbersTo, startFeedServer } from '../support/feed-server';
import { dealershipDetails } from '../support/marketplace';
import { button, heading, openAsDealer, region, vehiclePath } from './support/actions';
import { expect, test } from './support/fixtures';
import {
  ADD_PATH,
  chooseFromMenu,
  editPath,
  field,
  fillIn,
  madeUpVin,
  planAuction,
  toast,
} from './support/inventory';
import { checkScreen, PHONE } from './support/screens';

const rowsOf = (page) => page.getByRole('row').filter({ has: page.getByRole('link') });
const confirm = (page, label) => button(page.getByRole('dialog'), label).click();

async function chooseAuction(page, { title }) {
  await page.getByRole('combobox', { name: 'Auction' }).fill(title);
  await page.getByRole('option', { name: title }).click();
}

test('filters narrow the list and survive a reload, and the export has every car', async ({
  page,
  market,
}) => {
  const [dealer, auction] = await Promise.all([market.dealer(), planAuction(market)]);
  const vin = madeUpVin();
  await dealer.addCar({ title: 'Older Kia', make: 'Kia', year: 2012, priceMinRange: 4000 });
  await dealer.addCar({ title: 'Newer Kia', make: 'Kia', year: 2020, priceMinRange: 15_000 });
  const truck = await dealer.addCar({ title: 'Work truck', make: 'Ford', year: 2020, VIN: vin });
  const rows = rowsOf(page);
  await openAsDealer(page, dealer);

  await button(page, 'Filters').click();
  await field(page, 'Make').selectOption('Kia');
  await fillIn(page, { 'Price from': '$5,000', 'Max. days listed': '0' });
  await checkScreen(page, 'filters');
  await confirm(page, 'Apply filters');
  await expect(rows).toHaveText([/Newer Kia/]);
  await page.reload();
  await expect(rows).toHaveText([/Newer Kia/]);
  await checkScreen(page, 'vehicles-filtered', { differsOnPhone: true });
  await button(page, 'Remove filter: Kia').click();
  await expect(rows).toHaveCount(2);

  await chooseFromMenu(page, truck, 'Enter in auction');
  await chooseAuction(page, auction);
  await confirm(page, 'Enter');
  await expect(toast(page, '1 vehicle entered in the auction.')).toBeVisible();
  await button(page, 'Filters').click();
  await chooseAuction(page, auction);
  await confirm(page, 'Apply filters');
  await expect(rows).toHaveText([/Work truck/]);

  const download = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  const csv = readFileSync(await (await download).path(), 'utf8');
  for (const text of ['Older Kia', 'Newer Kia', vin]) expect(csv).toContain(text);

  await page.getByRole('link', { name: truck.title }).click();
  await button(page, `Take out of ${auction.title}`).click();
  await expect(region(page, 'Auctions')).toBeHidden();
  await page.goBack();
  await expect(button(page, `Remove filter: ${auction.title}`)).toBeVisible();
  await button(page, 'Show all vehicles').click();
  await expect(rows).toHaveCount(3);
  await page.getByLabel('Search vehicles').fill(vin.slice(-6));
  await expect(rows).toHaveText([/Work truck/]);
});

test('bulk actions reach every page, and name each car that refuses', async ({ page, market }) => {
  const dealer = await market.dealer();
  await Promise.all(numbersTo(20).map(() => dealer.addCar()));
  const unpriced = await dealer.addCar({ title: 'Priceless coupe', priceMinRange: 0 });
  const bar = region(page, 'Selection');
  await openAsDealer(page, dealer);

  await rowsOf(page).first().getByRole('checkbox').check();
  await checkScreen(page, 'vehicles-selected', { differsOnPhone: true });
  await button(bar, 'Select all 21').click();
  await expect(bar).toContainText('21 selected');
  await button(bar, 'Change price').click();
  await field(page, 'Change').selectOption('Lower by a percentage');
  await field(page, 'Percentage').fill('10');
  await checkScreen(page, 'bulk-price');
  await confirm(page, 'Change prices');
  await expect(page.getByRole('dialog')).toContainText(/20 vehicles repriced.*Priceless.*no price/);
  await checkScreen(page, 'bulk-report');
  await confirm(page, 'Done');
  expect((await dealer.cars({ minPrice: 18_000, maxPrice: 18_000 })).length).toBe(20);

  await expect(bar).toContainText('1 selected');
  await button(bar, 'Disable').click();
  await expect(rowsOf(page).first()).toContainText('Hidden from buyers: it is disabled');

  await page.setViewportSize(PHONE);
  async function actOnCard(action) {
    await page.getByRole('checkbox', { name: `Select ${unpriced.title}` }).check();
    await button(bar, 'Actions for the selection').click();
    await page.getByRole('menuitem', { name: action }).click();
  }
  await actOnCard('Enable');
  await expect(toast(page, '1 vehicle enabled.')).toBeVisible();
  await actOnCard('Delete');
  await confirm(page, 'Delete');
  await expect(page.getByText('20 vehicles in your inventory')).toBeVisible();
  await expect(page.getByText(unpriced.title)).toBeHidden();
});

test('a car is sold to a walk-in, relisted, deleted and restored', async ({ page, market }) => {
  const { dealer, car } = await market.negotiation();
  const standing = region(page, 'Price and status');
  await openAsDealer(page, dealer, vehiclePath(car));

  await button(page, 'Mark sold').click();
  await expect(page.getByRole('dialog')).toContainText('Its open offers end');
  await field(page, 'Sale price').fill('$19,250');
  await checkScreen(page, 'mark-sold');
  await confirm(page, 'Mark sold');
  await expect(standing).toContainText('Sold for$19,250');
  await expect(page.getByText('Hidden from buyers: it is sold.')).toBeVisible();
  await expect(button(page, 'Accept')).toBeHidden();
  await checkScreen(page, 'vehicle-walk-in');

  await button(page, 'Relist').click();
  await confirm(page, 'Relist');
  await expect(standing).toContainText(/Available.*Listed today/);

  await page.getByRole('link', { name: 'All vehicles' }).click();
  await expect(heading(page, 'Vehicles')).toBeVisible();
  await chooseFromMenu(page, car, 'Delete');
  await confirm(page, 'Delete');
  await button(page, 'See archived cars').click();
  await expect(rowsOf(page)).toHaveText([/Hidden from buyers: it was deleted/]);
  await chooseFromMenu(page, car, 'Restore');
  await expect(toast(page, 'Vehicle restored.')).toBeVisible();
  await page.getByRole('tab', { name: 'All' }).click();
  await chooseFromMenu(page, car, 'Disable');
  await page.getByRole('tab', { name: 'Disabled' }).click();
  await expect(rowsOf(page)).toHaveText([/it is disabled/]);
});

test('a car moves within its group once it has no open offer', async ({ page, market }) => {
  const group = await market.dealer({ accountType: 'corporate' });
  const { user: branch } = await ok(group.post('/api/business/v2/create', dealershipDetails()));
  await market.review({ id: branch._id }, { verificationStatus: 'approved' });
  const car = await group.addCar();
  const offer = await ok((await market.buyer()).offer(car));
  await openAsDealer(page, group, vehiclePath(car));

  await chooseFromMenu(page, car, 'Move');
  await confirm(page, 'Move');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('offer');
  await checkScreen(page, 'move');
  await ok(group.decide(offer, 'rejected'));
  await confirm(page, 'Move');
  await expect(toast(page, `Moved to ${branch.dealershipName}.`)).toBeVisible();
  await expect(heading(page, 'Your lot is empty')).toBeVisible();
});

test('each role sees only what it may do', async ({ page, market }) => {
  const { dealer, car } = await market.negotiation();
  const other = await dealer.addCar();

  await test.step('inventory sees no offers', async () => {
    const calls = [];
    page.on('request', (request) => calls.push(new URL(request.url()).pathname));
    await openAsDealer(page, await market.member(dealer, 'inventory'));
    await expect(rowsOf(page)).toHaveCount(2);
    await expect(page.getByRole('table')).not.toContainText(/offer/i);
    await page.getByRole('link', { name: car.title }).click();
    await expect(button(page, 'Edit')).toBeVisible();
    await expect(region(page, 'Offers')).toBeHidden();
    expect(calls.filter((path) => /^\/(api\/v1\/offers|offer|chat)\b/.test(path))).toEqual([]);
  });

  await test.step('sales cannot edit', async () => {
    await openAsDealer(page, await market.member(dealer, 'sales'));
    await expect(rowsOf(page)).toHaveCount(2);
    await expect(rowsOf(page).locator('button, input')).toHaveCount(0);
    await expect(page.getByRole('link', { name: 'Add vehicle' })).toBeHidden();
    await page.getByRole('link', { name: car.title }).click();
    await expect(button(page, 'Accept')).toBeVisible();
    await expect(button(page, 'Edit')).toBeHidden();
    await page.goto(editPath(car));
    await expect(heading(page, 'Your role does not allow this')).toBeVisible();
  });

  await test.step('a key for one car reaches only that car', async () => {
    await openAsDealer(page, await market.delegate(dealer, { vehicleId: car.id }), '/allVehicle');
    await expect(rowsOf(page)).toHaveText([new RegExp(car.title)]);
    await expect(button(page, 'Export CSV')).toBeHidden();
    await page.goto(editPath(other));
    await expect(heading(page, 'This vehicle is not in your inventory')).toBeVisible();
    await page.goto(ADD_PATH);
    await expect(heading(page, 'Your access link does not allow this')).toBeVisible();
  });
});

test('a long bulk action cannot be closed, but can be stopped', async ({ page, market }) => {
  const [dealer, feed] = [await market.dealer(), await startFeedServer()];
  await dealer.sync(feed.serve(feedOf(numbersTo(130)))).finally(() => feed.close());
  await openAsDealer(page, dealer);
  await rowsOf(page).first().getByRole('checkbox').check();
  await button(region(page, 'Selection'), 'Select all 130').click();
  await button(region(page, 'Selection'), 'Delete').click();

  const calls = [];
  await page.route('**/vehicles/bulk', (route) => calls.push(route));
  await confirm(page, 'Delete');
  await expect(button(page, 'Cancel')).toBeDisabled();
  await page.keyboard.press('Escape');
  await confirm(page, 'Stop');
  await expect.poll(() => calls.length).toBe(1);
  await calls[0].continue();

  await expect(page.getByRole('dialog')).toContainText(
    '100 vehicles archived. You can restore them. You stopped it',
  );
  expect(await dealer.cars()).toHaveLength(30);
});
