import { expect } from '@playwright/test';
import { test } from './support/busy-test';
import { APPS } from './support/screen-list';
import { expectText, screensOf, Tourist } from './support/tourist';

for (const app of Object.keys(APPS)) {
  test(`3,000 cars: ${app}`, async ({ page, world }) => {
    await new Tourist(page, world, 'busy').visit(
      screensOf(app, ({ isFixed }) => !isFixed),
      ({ shows }) => expectText(page, shows),
    );
  });
}

test('3,000 cars: the console’s menu keeps to one line with all its counts', async ({
  page,
  world,
}) => {
  await new Tourist(page, world).open({ route: '/ops', as: 'operator' });
  // The narrowest window that has the menu beside the brand.
  await page.setViewportSize({ width: 1200, height: 800 });
  const menu = page.getByRole('navigation', { name: 'Main' });
  await expect(menu.getByRole('link', { name: /\d$/ })).toHaveCount(3);
  const tops = await menu
    .getByRole('link')
    .evaluateAll((links) => links.map((link) => link.offsetTop));
  expect(new Set(tops).size).toBe(1);
});
