import { readFileSync } from 'node:fs';
import { ok } from '../support/client';
import { twoDealerships } from '../support/inventory';
import { beginAt, closeDeal, view } from '../support/reports';
import { System } from '../support/system';
import { button, chatPath, field, heading, link, openAsDealer, region } from './support/actions';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

test('a report counts a visit to the shop, and each figure opens to its rows', async ({
  page,
  market,
}) => {
  const [dealer, sister] = await twoDealerships(market);
  const [ann, bob] = await Promise.all([
    market.buyer({ fullName: 'Ann <b>Archer</b>' }),
    market.buyer({ fullName: 'Bob Baker' }),
  ]);
  const civic = await dealer.addCar({ title: '2019 Honda Civic EX' });
  const truck = await dealer.addCar({ title: '2021 Ford F-150 XLT SuperCrew' });
  const won = await ok(ann.offer(civic, 18_500));
  const waiting = await ok(bob.offer(truck, 16_000));
  await ok(bob.offer(await sister.addCar()));
  await closeDeal(dealer, won);
  await beginAt(System.shared(), won, new Date(Date.now() - 50 * 3_600_000));
  await ok(view(market, truck));

  for (let visit = 0; visit < 2; visit++) {
    await page.goto(`/shop/cars/${civic.id}`);
    await expect(heading(page, civic.title)).toBeVisible();
  }
  await expect.poll(async () => (await ok(dealer.get('/api/v1/reports'))).totals.views).toBe(2);

  await openAsDealer(page, dealer, '/reports');
  const tile = (label) =>
    page
      .getByRole('list', { name: 'Totals' })
      .getByRole('button', { name: new RegExp(`^${label}`) });
  await expect(tile('Views')).toContainText('Views2');
  await expect(tile('Revenue')).toContainText('$18,500');
  await expect(tile('Price vs asking')).toContainText('92.5%');
  await expect(tile('First reply')).toContainText('2 d 2 h');
  await expect(region(page, 'Views per day').locator('svg rect').first()).toBeAttached();
  const civicRow = page.getByRole('row', { name: /Honda Civic/ });
  await expect(civicRow).toBeVisible();
  await checkScreen(page, 'reports');

  await button(civicRow, 'Sales: 1').click();
  const modal = page.getByRole('dialog');
  await expect(modal.getByRole('listitem')).toHaveText([
    /Ann <b>Archer<\/b> · \$18,500 against \$20,000/,
  ]);
  await checkScreen(page, 'report-rows');
  const saving = page.waitForEvent('download');
  await button(modal, 'Export CSV').click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toContain('18500,20000,"USD",92.5');
  await button(modal, 'Close').click();

  await field(page, 'Dealership').selectOption('All dealerships');
  await expect(tile('Offers')).toContainText('Offers3');
  await page.getByRole('tab', { name: 'Dealership' }).click();
  await button(page, 'Views').click();
  await expect(page.getByRole('rowheader')).toHaveText(
    [dealer, sister].map(({ user }) => user.dealershipName),
  );
  const savingTable = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  expect(readFileSync(await (await savingTable).path(), 'utf8')).toContain(
    sister.user.dealershipName,
  );
  await page.getByRole('table').scrollIntoViewIfNeeded();
  await checkScreen(page, 'report-breakdown', { differsOnPhone: true });

  await field(page, 'To').fill('2020-01-31');
  await expect(page.getByText('The first day must not come after the last.')).toBeVisible();
  await field(page, 'From').fill('2020-01-01');
  await expect(tile('Offers')).toContainText('Offers0');
  await page.getByRole('tab', { name: 'Car' }).click();
  await expect(heading(page, 'Nothing happened in this period')).toBeVisible();

  await field(page, 'Period').selectOption('Last 7 days');
  await expect(tile('Unanswered')).toContainText('Unanswered2');
  await tile('Unanswered').click();
  await link(modal, truck.title).click();
  await expect(page).toHaveURL(chatPath(waiting));
});
