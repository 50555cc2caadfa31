import { BLUE, brandingOf, logoPng, somePdf } from '../support/brands';
import { ok } from '../support/client';
import { button, field, link, openAsDealer } from './support/actions';
import { MARKUP, row } from './support/back-office';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

const PLAIN_HEADER = 'rgb(14, 33, 28)';

async function groupWithCar(market) {
  const group = await market.dealer({ accountType: 'corporate' });
  const car = await group.addCar();
  const { groupId } = await ok(market.visitor.get(`/api/v1/brands/${group.id}`));
  return { group, car, storefront: `/shop/groups/${groupId}` };
}

async function choose(page, label, name, buffer) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: new RegExp(`^(Upload|Replace) ${label}$`) }).click();
  await (await chooser).setFiles({ name, buffer, mimeType: 'application/octet-stream' });
}

const header = (scope) => scope.locator('.shop-header');
const logoIn = (scope) => header(scope).getByRole('img', { name: MARKUP });

test('a group changes its colours and logo, and only its own storefront shows them', async ({
  page,
  market,
}) => {
  const [own, other] = await Promise.all([groupWithCar(market), groupWithCar(market)]);
  const brandNow = () => ok(market.visitor.get(`/api/v1/brands/${own.group.id}`));
  const before = await brandNow();
  await openAsDealer(page, own.group, '/mobileApp');
  const preview = page.frameLocator('iframe');
  await expect(preview.getByText(own.car.title)).toBeVisible();
  await expect(header(preview)).toHaveCSS('background-color', PLAIN_HEADER);

  await field(page, 'Name').fill(MARKUP);
  await field(page, 'Primary').fill('#1d4ed8');
  await field(page, 'Pick the secondary colour').fill('#3b0764');
  await expect(header(preview)).toContainText(MARKUP);
  await expect(preview.getByRole('heading', { level: 1 })).toHaveText(`Cars at ${MARKUP}`);
  await choose(page, 'full logo', 'logo.png', await logoPng());
  await expect(header(preview)).toHaveCSS('background-color', 'rgb(59, 7, 100)');
  await expect(logoIn(preview)).toHaveJSProperty('naturalWidth', 240);
  expect(await brandNow()).toEqual(before);

  await field(page, 'Text').fill('#cccccc');
  await expect(page.getByRole('status').filter({ hasText: 'hard to read' })).toBeVisible();
  await field(page, 'Text').fill('#111827');
  await choose(page, 'terms', 'terms.pdf', Buffer.from('Not a PDF'));
  await button(page, 'Save brand').click();
  await expect(row(page, 'terms.pdf').getByRole('alert')).toContainText('is not a PDF');
  expect(await brandNow()).toEqual(before);
  await checkScreen(page, 'brand-refused');
  await choose(page, 'terms', 'terms.pdf', await somePdf(market));
  await button(page, 'Save brand').click();
  await expect(page.getByText('Your brand is saved.')).toBeVisible();
  await expect(button(page, 'Save brand')).toBeDisabled();
  await field(page, 'Name').scrollIntoViewIfNeeded();
  await checkScreen(page, 'brand-editor');

  await page.goto(own.storefront);
  await expect(header(page)).toHaveCSS('background-color', 'rgb(59, 7, 100)');
  await expect(logoIn(page)).toHaveJSProperty('naturalWidth', 240);
  await expect(link(page, 'Terms')).toHaveAttribute('href', (await brandNow()).documents.terms);
  const browser = await page.context().newCDPSession(page);
  const manifest = await browser.send('Page.getAppManifest');
  expect([manifest.errors, JSON.parse(manifest.data).name]).toEqual([[], MARKUP]);
  await page.getByText(own.car.title).click();
  await expect(page.locator('main .button:not(.secondary)').first()).toHaveCSS(
    'background-color',
    'rgb(29, 78, 216)',
  );

  await page.goto(other.storefront);
  await expect(header(page)).toContainText(other.group.user.dealershipName);
  await expect(header(page)).toHaveCSS('background-color', PLAIN_HEADER);
  await expect(header(page).locator('img')).toHaveCount(0);
});

test('a dark brand with a pale primary colour stays readable', async ({ page, market }) => {
  const { group, car, storefront } = await groupWithCar(market);
  const dark = { ...BLUE, primary: '#facc15', secondary: '#fde68a', background: '#18181b' };
  await ok(brandingOf(group).colors({ ...dark, text: '#fafafa' }));
  await page.goto(storefront);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(24, 24, 27)');
  await expect(page.getByText(car.title)).toBeVisible();
  await checkScreen(page, 'brand-dark');
  await page.getByText(car.title).click();
  await expect(page.getByRole('heading', { level: 1, name: car.title })).toBeVisible();
  await checkScreen(page, 'brand-dark-car');
});

test('the demo group has a brand', async ({ page, market }) => {
  const group = await market.logIn('group@demo.test', 'forecourt-demo');
  await openAsDealer(page, group, '/mobileApp');
  const preview = page.frameLocator('iframe');
  await expect(header(preview)).toContainText('Demo Group');
  await expect(preview.locator('.brand-welcome')).toHaveJSProperty('naturalWidth', 1600);
  await checkScreen(page, 'brand-demo');
});
