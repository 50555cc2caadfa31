import { text } from 'node:stream/consumers';
import { ok } from '../support/client';
import { uniqueEmail } from '../support/marketplace';
import {
  button,
  chatPath,
  giveName,
  heading,
  link,
  messages,
  openAsBuyer,
  openAsDealer,
  region,
  requestCode,
  vehiclePath,
} from './support/actions';
import { MARKUP, confirm, dialog, openAsOperator, row } from './support/back-office';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

test('a visitor reports a listing, and the operator takes it down and allows it again', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  const car = await dealer.addCar();
  const email = uniqueEmail();

  await page.goto(`/shop/cars/${car.id}`);
  await button(page, 'Report this listing').click();
  const form = region(page, 'Report this listing');
  await button(form, 'Send report').click();
  await expect(form.getByRole('alert')).toHaveText('Choose what is wrong with the listing.');
  await form.getByLabel('It looks like a scam').check();
  await form.getByLabel('Details (optional)').fill(MARKUP);
  await checkScreen(page, 'shop-report');
  await button(form, 'Send report').click();
  await requestCode(form, email);
  await page.reload();
  await form.getByLabel('6-digit code').fill(await market.mailedCode(email));
  await button(form, 'Sign in and send report').click();
  await giveName(form, 'Wary Buyer');
  await expect(page.getByText('The marketplace operator will look at this listing.')).toBeVisible();

  await openAsOperator(page, market, '/ops/reports');
  const reported = row(page, car.title);
  await expect(reported).toContainText(MARKUP);
  await expect(page.getByRole('link', { name: /^Reports \d+$/ })).toBeVisible();
  await checkScreen(page, 'ops-reports');
  await button(reported, 'Take down').click();
  await dialog(page).getByLabel('Reason').fill('The photos are of another car.');
  await confirm(page, 'Take down');
  await expect(reported).toContainText('Taken down');
  await checkScreen(page, 'ops-reports-decided');

  await openAsDealer(page, dealer, vehiclePath(car));
  await expect(page.getByText('Their reason: The photos are of another car.')).toBeVisible();
  await expect(button(page, 'Enable')).toHaveCount(0);
  await checkScreen(page, 'vehicle-taken-down');

  await page.goto('/ops/reports');
  await button(reported, 'Allow again').click();
  await confirm(page, 'Allow again');
  await page.goto(`/shop/cars/${car.id}`);
  await expect(heading(page, car.title)).toBeVisible();
});

test('a buyer downloads their data and deletes their account', async ({ page, market }) => {
  const { dealer, buyer, car, offer } = await market.negotiation();
  await ok(buyer.say(offer, 'Call me after six.'));
  await ok(dealer.decide(offer, 'accepted'));

  await openAsBuyer(page, buyer, '/shop/account');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download my data').click(),
  ]);
  expect(JSON.parse(await text(await download.createReadStream()))).toMatchObject({
    account: { email: buyer.email },
    messages: [{ body: 'Call me after six.' }],
  });

  await button(page, 'Delete my account').click();
  await expect(link(page, car.title)).toBeVisible();
  await button(page, 'Delete for good').click();
  await expect(page.getByText(`Type ${buyer.email} to delete this account.`)).toBeVisible();
  await page.getByLabel('Type your email to confirm').fill(buyer.email);
  await checkScreen(page, 'shop-account');
  await button(page, 'Delete for good').click();
  await expect(heading(page, 'Your account has been deleted')).toBeVisible();
  await checkScreen(page, 'shop-account-deleted');

  await expect
    .poll(async () => (await ok(dealer.conversation(offer))).conversation.messages[0].body)
    .toBe('[Deleted]');
  await openAsDealer(page, dealer, chatPath(offer));
  await expect(heading(page, 'Deleted buyer')).toBeVisible();
  await expect(messages(page)).toContainText(['[Deleted]']);
  await expect(page.getByRole('textbox', { name: 'Message' })).toHaveCount(0);
  await checkScreen(page, 'chat-deleted-buyer');
});
