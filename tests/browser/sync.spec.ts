import { feedOf, numbersTo, startFeedServer } from '../support/feed-server';
import { button, heading, link, openAsDealer, startSync } from './support/actions';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

const SUCCESS = 'Sync the Vehicle Successfully...!';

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
  // Counted once, since waiting for it to go would pass when a toast times out.
  expect(await page.getByText(SUCCESS).count()).toBe(0);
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

test('the feed’s address is in no query string, and turning sync off claims no sync', async ({
  page,
}) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await openAsDealer(page, dealer);
  const modal = await startSync(page, `${feed.serve(feedOf(1))}?token=hunter2secret`);
  await expect(page.getByText(SUCCESS)).toBeVisible();
  expect(await dealer.cars()).toHaveLength(1);

  await modal.getByLabel('Sync from my feed').uncheck();
  await button(modal, 'Save').click();
  await expect(page.getByText('Sync is off. Your cars stay listed.')).toBeVisible();
  expect(requested.join()).not.toContain('hunter2secret');
});

test('a feed is removed, and nothing speaks of it afterwards', async ({ page }) => {
  await dealer.sync(feed.serve(feedOf(1, 2)));
  await dealer.sync(feed.serve(feedOf(1)));
  await dealer.sync(feed.serve((_request, response) => response.writeHead(404).end()));
  const [archived] = await dealer.cars({ archived: true });
  await openAsDealer(page, dealer, '/import');
  await expect(page.getByText('The sync failed')).toBeVisible();
  await checkScreen(page, 'feed-removable');

  await button(page, 'Remove feed').click();
  await checkScreen(page, 'feed-remove');
  await button(page.getByRole('dialog'), 'Remove it').click();
  await expect(page.getByText('The feed is removed.')).toBeVisible();
  await expect(button(page, 'Remove feed')).toBeHidden();
  await expect(page.getByText('The sync failed')).toBeHidden();
  await button(page, 'Connect a feed').click();
  await expect(page.getByLabel('Sync URL')).toHaveValue('');

  await expect.poll(async () => (await dealer.car(archived)).source).toBe('manual');
  await page.goto(`/allVehicle/offerVehicle/${archived.id}`);
  await expect(page.getByText(/^Hidden from buyers/)).not.toContainText('your feed');
});

test('a delegate can run the feed, and is told who may change it', async ({ page, market }) => {
  await dealer.sync(feed.serve(feedOf(1)));
  await page.goto((await market.delegate(dealer)).key.url);
  await button(page, 'Sync Vehicles').click();

  const modal = page.getByRole('dialog');
  await expect(modal).toContainText('Only the dealership’s own team can set the feed’s address');
  await expect(button(modal, 'Sync now')).toBeVisible();
  await expect(modal.getByLabel('Sync URL')).toBeHidden();
  await checkScreen(page, 'sync-delegate');
});
