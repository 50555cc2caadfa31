import { feedOf, numbersTo, startFeedServer } from '../support/feed-server';
import { button, heading, link, openAsDealer, startSync } from './support/actions';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

let feed;
let dealer;

test.beforeEach(async ({ page, market }) => {
  feed = await startFeedServer();
  dealer = await market.dealer();
  // The feed's photos are dead on purpose. This saves the browser looking their host up.
  await page.route('https://photos.invalid/**', (route) => route.abort());
});
test.afterEach(() => feed.close());

test('an empty lot leads to the modal, which wants a URL', async ({ page }) => {
  await openAsDealer(page, dealer);
  await expect(heading(page, 'Your lot is empty')).toBeVisible();
  await checkScreen(page, 'vehicles-empty');
  await page.getByRole('button', { name: 'Connect a feed' }).click();

  const modal = page.getByRole('dialog');
  await modal.getByLabel('Sync from my feed').check();
  await button(modal, 'Save').click();
  await expect(modal.getByText('Please type a Sync URL')).toBeVisible();
  await checkScreen(page, 'sync-blank');
  await modal.getByLabel('Sync URL').fill('h');
  await expect(modal.getByLabel('Sync URL')).toHaveAccessibleDescription(/sftp.*Google Sheets/);
  await expect(modal.getByText('Please type a Sync URL')).toBeHidden();

  await modal.getByLabel('Sync from my feed').uncheck();
  await modal.getByLabel('Sync URL').fill('ht');
  await expect(modal.getByLabel('Sync from my feed')).not.toBeChecked();

  await page.mouse.click(5, 5);
  expect((await modal.boundingBox()).width).toBe(770);
  await page.keyboard.press('Escape');
  await expect(modal).toBeHidden();
  expect(await dealer.latestRun()).toBeUndefined();
});

test('a dead URL shows its reason, and “Sync now” tries again', async ({ page }) => {
  await openAsDealer(page, dealer);
  const modal = await startSync(
    page,
    feed.serve((_request, response) => response.writeHead(404).end()),
  );
  await expect(modal.getByRole('alert')).toContainText(/The sync failed.*404/);
  await checkScreen(page, 'sync-failed');

  feed.serve(feedOf(1, 2, 2));
  await button(modal, 'Sync now').click();
  await expect(modal.getByRole('alert')).toContainText('2 new, 1 refused');
  await expect(modal.getByRole('listitem')).toContainText(/Row 4: .*already on line 3/);
  await checkScreen(page, 'sync-problems');
});

test('cars keep arriving after the modal is closed', async ({ page }) => {
  const waiting = [];
  await openAsDealer(page, dealer);
  const modal = await startSync(
    page,
    feed.serve((_request, response) => waiting.push(response)),
  );
  await expect(modal.getByText('Reading the file.')).toBeVisible();
  await checkScreen(page, 'sync-running');
  await button(modal, 'Close').click();

  waiting[0].end(feedOf(1, { number: 2, price: 0 }));
  await expect(page.getByText('Read 2 rows: 2 new.')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Stock S2' })).toContainText('Call for price');
  await expect(page.getByRole('img', { name: 'No photo' })).toHaveCount(2);
  await checkScreen(page, 'vehicles-without-photos');
});

test('a run that would empty the lot waits for the dealer’s word', async ({ page }) => {
  await dealer.sync(feed.serve(feedOf(numbersTo(12))));
  const held = await dealer.sync(feed.serve(feedOf(1)));
  await openAsDealer(page, dealer);
  await expect(page.getByText('12 vehicles in your inventory')).toBeVisible();

  await button(page, 'Sync Vehicles').click();
  await expect(page.getByRole('dialog')).toContainText(held.message);
  await checkScreen(page, 'sync-held');

  await link(page, 'Review the changes').click();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Leaving 11');
  await expect(page.getByRole('tabpanel').getByRole('listitem').first()).toContainText('Civic');
  await checkScreen(page, 'run-held');

  await page.goBack();
  await button(page, 'Sync Vehicles').click();
  await button(page.getByRole('dialog'), 'Apply it anyway').click();
  await expect(page.getByText('1 vehicle in your inventory')).toBeVisible();
});
