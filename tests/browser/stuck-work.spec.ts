import { uniqueEmail } from '../support/marketplace';
import { GIVEN_UP, plantFailedMail } from '../support/stuck-work';
import { System } from '../support/system';
import { button, region } from './support/actions';
import { confirm, MARKUP, openAsOperator, row } from './support/back-office';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

test('the operator retries a stuck mail, and dismisses one that was given up', async ({
  page,
  market,
}) => {
  const [system, to] = [System.shared(), uniqueEmail()];
  const waiting = await plantFailedMail(system, to, { lastError: `451 ${MARKUP}` });
  const refused = await plantFailedMail(system, uniqueEmail(), GIVEN_UP);
  await openAsOperator(page, market, '/ops');
  await page.getByRole('link', { name: 'Stuck work' }).click();

  await expect(row(page, waiting.requestId)).toContainText(`Will try again451 ${MARKUP}`);
  await expect(row(page, refused.requestId)).toContainText('it cannot be sent again');
  await expect(region(page, 'Billing')).toContainText('Nothing is stuck');
  await checkScreen(page, 'ops-stuck-work', { differsOnPhone: true });

  await button(row(page, waiting.requestId), 'Retry now').click();
  await expect(row(page, waiting.requestId)).toBeHidden();
  expect(await market.mailTo(to)).toHaveLength(1);

  await button(row(page, refused.requestId), 'Dismiss').click();
  await checkScreen(page, 'ops-stuck-work-dismiss');
  await confirm(page, 'Dismiss');
  await expect(row(page, refused.requestId)).toBeHidden();
});

test('the operator may end a mail that the server keeps refusing', async ({ page, market }) => {
  const changes = { isDismissible: true, lastError: 'Message failed: 554 5.7.1 Looks like spam' };
  const { requestId } = await plantFailedMail(System.shared(), uniqueEmail(), changes);
  await openAsOperator(page, market, '/ops/stuck-work');
  await expect(button(row(page, requestId), 'Retry now')).toBeVisible();
  await checkScreen(page, 'ops-stuck-work-refused');

  await button(row(page, requestId), 'Dismiss').click();
  await expect(page.getByRole('dialog')).toContainText('will not be tried again');
  await confirm(page, 'Dismiss');
  await expect(row(page, requestId)).toBeHidden();
});

test("a service that is down hides no other's stuck work", async ({ page, market }) => {
  const refused = await plantFailedMail(System.shared(), uniqueEmail(), GIVEN_UP);
  await openAsOperator(page, market, '/ops/stuck-work');
  await expect(region(page, 'Vehicles')).toContainText('Nothing is stuck');

  await page.route('**/stuck-work/vehicles*', (route) => route.abort());
  await expect(region(page, 'Vehicles')).toContainText('may be out of date', { timeout: 30_000 });
  await expect(row(page, refused.requestId)).toBeVisible();
  await checkScreen(page, 'ops-stuck-work-down');
});
