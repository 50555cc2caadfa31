import { Client, ok } from '../support/client';
import { eventually } from '../support/eventually';
import { startReceiver } from '../support/integrations';
import { button, heading, openAsDealer } from './support/actions';
import { confirm, dialog, MARKUP, row } from './support/back-office';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

const shownSecret = (page) => dialog(page).getByRole('code').first().innerText();

test('an owner issues an API key, sees it used and revokes it', async ({ page, market }) => {
  await openAsDealer(page, await market.dealer(), '/settings/api');
  await expect(heading(page, 'No API keys yet')).toBeVisible();
  await button(page, 'Issue an API key').click();
  await page.getByLabel('Label').fill(MARKUP);
  await dialog(page).getByLabel('Cars').selectOption('No access');
  await button(page, 'Issue key').click();
  await expect(dialog(page)).toContainText('Give the key access to something.');
  await dialog(page).getByLabel('Cars').selectOption('Read and write');
  await checkScreen(page, 'api-key-issue');
  await button(page, 'Issue key').click();

  const program = new Client(market.url, await shownSecret(page));
  await checkScreen(page, 'api-key-issued');
  await confirm(page, 'Done');
  await ok(program.post('/api/v1/vehicles', { make: 'Kia', model: 'Rio' }));
  await page.reload();
  await expect(row(page, MARKUP)).toContainText(/Active.*deletes cars.*Last used/);
  await checkScreen(page, 'api-keys');

  await button(page, 'Revoke').click();
  await confirm(page, 'Revoke');
  await expect(row(page, MARKUP)).toContainText('Revoked');
  await eventually(async () => (await program.get('/api/v1/vehicles')).status === 401);
});

test('an owner adds a webhook, sees a test fail, and resends it', async ({ page, market }) => {
  const receiver = await startReceiver();
  try {
    await openAsDealer(page, await market.dealer(), '/settings/api');
    await button(page, 'Add a webhook').click();
    await page.getByLabel('Address').fill(receiver.url.replace('127.0.0.1', 'localhost'));
    await page.getByRole('checkbox', { name: 'All offer events' }).uncheck();
    await button(page, 'Add webhook').click();
    await expect(dialog(page)).toContainText('not a public internet address');
    await checkScreen(page, 'webhook-add');
    await page.getByLabel('Address').fill(receiver.url);
    await button(page, 'Add webhook').click();
    const secret = await shownSecret(page);
    await confirm(page, 'Done');

    receiver.answer = 503;
    await button(page, 'Send test').click();
    const delivery = row(page, 'webhook.test');
    await expect(delivery).toContainText(/Failed.*503 Service Unavailable/);
    await expect(row(page, 'vehicle.deleted ·')).toContainText('Failing');
    await delivery.scrollIntoViewIfNeeded();
    await checkScreen(page, 'webhooks');

    receiver.answer = 200;
    await button(delivery, 'Resend').click();
    await expect(delivery).toContainText('Delivered');
    const [{ id }] = await receiver.next(2, secret);
    await button(delivery, 'Details').click();
    await expect(dialog(page)).toContainText(new RegExp(`503.*Answered 200.*${id}`, 's'));
    await checkScreen(page, 'webhook-delivery');
    await button(dialog(page), 'Close').click();

    await button(page, 'Edit').click();
    await page.getByLabel('Sending').selectOption('off');
    await confirm(page, 'Save');
    await expect(row(page, 'vehicle.deleted ·')).toContainText('Off');
    await button(page, 'Delete').click();
    await confirm(page, 'Delete');
    await expect(heading(page, 'No webhooks yet')).toBeVisible();
  } finally {
    await receiver.close();
  }
});
