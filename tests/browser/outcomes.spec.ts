import { ok } from '../support/client';
import { runsOf } from '../support/feed-runs';
import { feedOf } from '../support/feed-server';
import { actionsOn } from '../support/inventory';
import { button, openAsDealer, region, vehiclePath } from './support/actions';
import { expect, test } from './support/fixtures';
import { chooseFromMenu, planAuction, toast } from './support/inventory';
import { checkScreen } from './support/screens';

function watchWrites(page) {
  const paths = [];
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (request.method() !== 'GET' && pathname.includes('/vehicle')) paths.push(pathname);
  });
  return paths;
}

test('messages about an imported car say what became of it', async ({ page, market }) => {
  const [dealer, auction] = await Promise.all([market.dealer(), planAuction(market)]);
  await runsOf(dealer).import(feedOf(1));
  const [car] = await dealer.cars();
  const dialog = page.getByRole('dialog');
  await openAsDealer(page, dealer);

  await page.getByRole('checkbox').last().check();
  await button(region(page, 'Selection'), 'Take out of auction').click();
  await page.getByRole('combobox', { name: 'Auction' }).fill(auction.title);
  await page.getByRole('option', { name: auction.title }).click();
  await button(dialog, 'Take out').click();
  await expect(toast(page, 'No vehicle was changed. 1 was not in the auction.')).toBeVisible();

  await chooseFromMenu(page, car, 'Delete');
  await expect(dialog).toContainText('goes to the archive, where you can restore it');
  await checkScreen(page, 'delete-kept');

  await runsOf(dealer).import(feedOf(2), { archiveMissing: true });
  await page.goto(vehiclePath(car));
  await expect(
    page.getByText('Hidden from buyers: it was missing from an inventory file.'),
  ).toBeVisible();
});

test('a double click or a double submit acts once', async ({ page, market }) => {
  const { dealer, car } = await market.negotiation();
  await ok(actionsOn(dealer, car).remove());
  await openAsDealer(page, dealer, vehiclePath(car));
  const writes = watchWrites(page);

  // The second click comes after the answer, and lands on the button that has taken this one's place.
  await button(page, 'Restore').click();
  await expect(button(page, 'Edit')).toBeVisible();
  await button(page, 'Edit').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  await button(page, 'Mark sold').dblclick();
  await page
    .getByRole('dialog')
    .locator('form')
    .evaluate((form: HTMLFormElement) => {
      form.requestSubmit();
      form.requestSubmit();
    });
  await expect(page.getByText('Hidden from buyers: it is sold.')).toBeVisible();
  expect(writes.map((path) => path.split('/').pop())).toEqual(['restore', 'sale']);
});
