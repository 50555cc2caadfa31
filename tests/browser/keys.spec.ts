import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { button, chatPath, heading, openAsDealer, vehiclePath } from './support/actions';
import { confirm, dialog, MARKUP, row } from './support/back-office';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

const WEEK_MS = 7 * 24 * 3_600_000;

test('an owner issues a key for one car, copies its link and revokes it', async ({
  page,
  context,
  market,
}) => {
  const owner = await market.dealer();
  const car = await owner.addCar({ title: '2019 Mazda Miata' });
  await owner.addCar({ title: '2021 Ford Ranger' });
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openAsDealer(page, owner, '/settings/keys');
  await expect(heading(page, 'No keys yet')).toBeVisible();

  await button(page, 'Issue a key').click();
  await page.getByLabel('Label').fill(MARKUP);
  await page.getByLabel('Works for').selectOption('1 week');
  await expect(page.getByRole('list', { name: 'Its holder can', exact: true })).toContainText(
    'Add cars',
  );
  await page.getByLabel('Reaches').selectOption('One car');
  await expect(page.getByRole('list', { name: 'Its holder cannot' })).toContainText('Add cars');
  await button(page, 'Issue key').click();
  await expect(dialog(page)).toContainText('Choose the car.');

  await page.getByRole('combobox', { name: 'Car', exact: true }).fill('miata');
  const suggestions = page.getByRole('listbox').getByRole('option');
  await expect(suggestions).toHaveText([/Miata/]);
  await suggestions.click();
  await checkScreen(page, 'keys-issue');
  await button(page, 'Issue key').click();

  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await checkScreen(page, 'keys-link');
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  const key = link.searchParams.get('accessKey');
  const { delegate } = (await ok(market.openKey(key))).user;
  expect(delegate.vehicleId).toBe(car.id);
  expect((Date.parse(delegate.expiresAt) - Date.now()) / WEEK_MS).toBeCloseTo(1);
  await confirm(page, 'Done');

  await page.reload();
  await expect(row(page, MARKUP)).toContainText(/Active.*Only 2019 Mazda Miata.*Last opened/);
  await checkScreen(page, 'keys');
  await button(page, 'Revoke').click();
  await confirm(page, 'Revoke');
  await expect(row(page, MARKUP)).toContainText('Revoked');
  expect((await market.openKey(key)).status).toBe(401);
});

test('the activity log tells what was done under a key, and links to it', async ({
  page,
  market,
}) => {
  const { dealer, offer } = await market.negotiation();
  const delegate = await market.delegate(dealer, { label: 'Photographer' });
  const car = await delegate.addCar({ title: `2020 ${MARKUP}` });
  await eventually(async () => {
    const filter = { action: 'vehicle.created' };
    return (await ok(dealer.get('/api/v1/audit-events', { filter }))).length === 2;
  });
  await openAsDealer(page, dealer, '/settings/activity');

  const entry = row(page, `Photographer added a car: ${car.title}`);
  await expect(entry).toContainText('Under a delegate key issued by Test Dealer');
  await expect(entry.getByRole('link')).toHaveAttribute('href', vehiclePath(car));
  await checkScreen(page, 'activity');

  await button(entry, 'Photographer').click();
  await expect(row(page, 'Test Dealer added a car')).toHaveCount(0);
  await page.reload();
  await expect(row(page, '')).toHaveText([/added a car/, /opened a delegate link/]);
  await page.getByLabel('Subject').selectOption('Offers');
  await expect(heading(page, 'No entries match')).toBeVisible();
  await button(page, 'Under one key').click();

  await row(page, 'Test Buyer made an offer').getByRole('link').click();
  await expect(page).toHaveURL(chatPath(offer));
});

test('a long activity log has pages', async ({ page, market }) => {
  const owner = await market.dealer();
  for (let number = 1; number <= 20; number++) await ok(owner.issueKey({ label: `Key ${number}` }));
  await openAsDealer(page, owner, '/settings/activity');
  await expect(row(page, '').first()).toContainText('issued a delegate key: Key 20');
  await expect(row(page, 'registered a dealership')).toHaveCount(0);

  await button(page, 'Go to next page').click();
  await expect(row(page, 'registered a dealership')).toBeVisible();
});
