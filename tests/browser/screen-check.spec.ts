import { expect, test } from '@playwright/test';
import { checkScreen } from './support/screens';

test('the screen check notices what has gone wrong since it last looked at a page', async ({
  page,
}) => {
  await page.setContent('<html lang="en"><title>Test</title><main>Readable</main></html>');
  await checkScreen(page, 'check-readable');
  const restyle = (style) =>
    page.getByRole('main').evaluate((main, css) => (main.style = css), style);

  await restyle('color: #eee');
  await expect(checkScreen(page, 'check-pale')).rejects.toThrow('color-contrast');
  await restyle('width: 500px');
  await expect(checkScreen(page, 'check-wide')).rejects.toThrow('the width of check-wide');
});
