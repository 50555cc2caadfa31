import { SERVICES } from '@forecourt/contracts';
import { expect, FAILED_CALL } from '../browser/support/fixtures';
import { checkScreen } from '../browser/support/screens';
import { test } from './support/busy-test';
import { whileDown } from './support/outage';
import { APPS } from './support/screen-list';
import { expectText, screensOf, Tourist } from './support/tourist';

const NOT_ANSWERING = 'Part of the marketplace is not answering';

/** Without auth the portal stops at its start. This lets it in, as if auth had died just after. */
function passStartUp() {
  // Runs in the page: `page.route` would turn off the cache, and slow every screen.
  const realFetch = window.fetch;
  window.fetch = async (url, options) =>
    String(url).endsWith('/check-auth-status')
      ? Response.json({ success: true, data: JSON.parse(localStorage.getItem('forecourt.dealer')) })
      : realFetch(url, options);
}

for (const service of [...SERVICES, 'vehicles-search']) {
  test(`service down: ${service}`, async ({ page, system, world }) => {
    const screens = Object.keys(APPS).flatMap((app) =>
      screensOf(app, ({ needs }) => needs?.includes(service)),
    );
    async function expectReport({ send, empty }) {
      await send?.(page);
      const report = page.getByRole('alert').getByText(NOT_ANSWERING).first();
      await expect(report).toBeVisible();
      if (send) await expect(report).toBeInViewport();
      if (empty) await expect(page.getByText(empty)).toHaveCount(0);
    }

    await whileDown(system, service, async () => {
      if (service === 'auth') {
        const start = { name: 'portal-start', route: '/', as: 'dealer' };
        await new Tourist(page, world, 'auth-down').visit([start], expectReport, FAILED_CALL);
        await page.addInitScript(passStartUp);
      }
      await new Tourist(page, world, `${service}-down`).visit(screens, expectReport, FAILED_CALL);
    });
  });
}

test('service down: screens that were already open say so, and recover', async ({
  page,
  shop,
  system,
  world,
}) => {
  await new Tourist(shop, world).open({ route: '/shop/offers', as: 'buyer' });
  await new Tourist(page, world).open({ route: '/allVehicle', as: 'dealer' });
  await expectText(shop, 'Answer the dealer');
  await expectText(page, /3,\d{3} vehicles/);
  const notices = [page, shop].map((tab) => tab.getByText('messages are not arriving'));

  await whileDown(system, 'offers-chat', async () => {
    for (const notice of notices) await expect(notice).toBeVisible();
    await checkScreen(page, 'open-portal-not-live');
    await checkScreen(shop, 'open-storefront-not-live');
  });
  for (const notice of notices) await expect(notice).toBeHidden();

  const comeBackToTab = () =>
    page.evaluate(() => window.dispatchEvent(new Event('visibilitychange')));
  const warning = page.getByRole('alert').filter({ hasText: 'This list may be out of date' });
  await whileDown(system, 'vehicles', async () => {
    await comeBackToTab();
    await expect(warning).toBeVisible();
    await expectText(page, (await world.car()).title);
  });
  await comeBackToTab();
  await expect(warning).toBeHidden();
});
