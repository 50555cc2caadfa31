import { readFileSync } from 'node:fs';
import { PASSWORD, uniqueEmail } from '../support/marketplace';
import { System } from '../support/system';
import { button, heading, openAsDealer, submitLogin } from './support/actions';
import { confirm, dialog, row, shownRecoveryCodes, startTwoStep } from './support/back-office';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

async function verify(page, label, code) {
  await page.getByLabel(label).fill(code);
  await button(page, 'Verify').click();
}

async function prove(page, code) {
  await dialog(page).getByLabel('Password', { exact: true }).fill(PASSWORD);
  await dialog(page).getByLabel('Code', { exact: true }).fill(code);
}

test('a dealer turns two-step login on, logs in both ways and turns it off', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  await openAsDealer(page, dealer, '/settings/security');
  const app = await startTwoStep(page, PASSWORD);
  await checkScreen(page, 'two-step-pairing');
  await page.getByLabel('Authenticator code').fill(app.now());
  await page.getByLabel('Code from your email').fill(await market.mailedCode(dealer.email));
  await button(page, 'Turn on').click();

  const codes = await shownRecoveryCodes(page);
  await checkScreen(page, 'two-step-recovery-codes');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(`${codes.join('\n')}\n`);
  await confirm(page, 'Done');
  await expect(row(page, 'Recovery codes')).toContainText('10 codes left');
  await checkScreen(page, 'two-step-on');

  await button(page, 'Logout').click();
  await submitLogin(page, dealer.email);
  await verify(page, 'Authenticator code', app.next());
  await expect(heading(page, 'Your lot is empty')).toBeVisible();

  await button(page, 'Logout').click();
  await submitLogin(page, dealer.email);
  await button(page, 'Use a recovery code').click();
  await verify(page, 'Recovery code', codes[0]);
  await expect(heading(page, 'Your lot is empty')).toBeVisible();

  await page.goto('/settings/security');
  await expect(row(page, 'Recovery codes')).toContainText('9 codes left');
  await button(page, 'Make new codes').click();
  await prove(page, codes[1]);
  await button(dialog(page), 'Make new codes').click();
  const [renewed] = await shownRecoveryCodes(page);
  await confirm(page, 'Done');

  await button(page, 'Turn off').click();
  await prove(page, codes[2]);
  await button(dialog(page), 'Turn off').click();
  await expect(page.getByLabel('Code', { exact: true })).toHaveAttribute('aria-invalid', 'true');
  await prove(page, renewed);
  await confirm(page, 'Turn off');
  await expect(button(page, 'Set up')).toBeVisible();
});

test('an operator changes their password and logs in with a code', async ({ page }) => {
  const email = uniqueEmail();
  const password = 'another test password';
  await System.shared().internalCall('auth', '/calls/createOperator', {
    email,
    password: PASSWORD,
  });

  await page.goto('/ops/account');
  await expect(page).toHaveURL('/ops/login');
  await submitLogin(page, email, password);
  await expect(page.getByRole('alert')).toBeVisible();
  await checkScreen(page, 'ops-login');
  await submitLogin(page, email);
  await expect(page.getByText(`Logged in as ${email}.`)).toBeVisible();

  await button(page, 'Change password').click();
  await page.getByLabel('Current Password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('New Password', { exact: true }).fill(password);
  await page.getByLabel('Confirm New Password', { exact: true }).fill(password);
  await confirm(page, 'Change password');

  const app = await startTwoStep(page, password);
  await page.getByLabel('Authenticator code').fill(app.now());
  await button(page, 'Turn on').click();
  await confirm(page, 'Done');
  await checkScreen(page, 'ops-account');

  await button(page, 'Logout').click();
  await submitLogin(page, email, password);
  await verify(page, 'Authenticator code', app.next());
  await expect(page.getByText(`Logged in as ${email}.`)).toBeVisible();
});
