import { PASSWORD } from '../support/marketplace';
import { startGateway } from '../support/replicas';
import { ageLogin, guessFromEverywhere } from '../support/sign-in';
import { System } from '../support/system';
import { button, field, fillIn, heading, openAsDealer, submitLogin } from './support/actions';
import { dialog, openAsOperator, radio, row } from './support/back-office';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

test('an old session is asked for the password, and the key is then issued', async ({
  page,
  market,
}) => {
  const owner = await market.dealer();
  await ageLogin(System.shared(), owner);
  await openAsDealer(page, owner, '/settings/keys');
  await button(page, 'Issue a key').click();
  await page.getByLabel('Label').fill('Weekend cover');
  await button(page, 'Issue key').click();

  const prompt = page.getByRole('dialog', { name: 'Confirm that it is you' });
  await button(prompt, 'Cancel').click();
  await expect(dialog(page)).toContainText('This needs your password again');
  await button(page, 'Issue key').click();
  await field(prompt, 'Password').fill('a guess');
  await button(prompt, 'Continue').click();
  await expect(prompt).toContainText('That password is wrong.');
  await checkScreen(page, 'password-again');
  await field(prompt, 'Password').fill(PASSWORD);
  await button(prompt, 'Continue').click();
  await expect(button(page, 'Copy link')).toBeVisible();
});

test('an applicant confirms their address, and the queue shows it', async ({ page, market }) => {
  const applicant = await market.applicant();
  const { email, user } = applicant;
  const queue = `/ops?filter=${encodeURIComponent(JSON.stringify({ q: user.dealershipName }))}`;
  await openAsOperator(page, market, queue);
  await expect(row(page, user.dealershipName)).toContainText('Not confirmed');
  await checkScreen(page, 'ops-queue-unconfirmed');

  await openAsDealer(page, applicant);
  await expect(page.getByRole('note')).toContainText('is not confirmed yet');
  await checkScreen(page, 'address-unconfirmed');
  await button(page, 'Send the link').click();
  await expect(page.getByText(`A link is on its way to ${email}.`)).toBeVisible();

  await page.goto(`/auth/confirmEmail#${await market.linkToken(email, /^Confirm/)}`);
  await expect(heading(page, 'Your address is confirmed')).toBeVisible();
  await checkScreen(page, 'address-confirmed');
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(heading(page, 'Approval pending.')).toBeVisible();
  await expect(page.getByRole('note')).toBeHidden();

  await page.goto(queue);
  await expect(
    row(page, user.dealershipName).getByText('Confirmed', { exact: true }),
  ).toBeVisible();
});

test("a reset asks whose the dealership is, and leaves a stranger's behind", async ({
  page,
  market,
}) => {
  const { email, user } = await market.applicant();
  await page.goto('/auth/forgetPassword');
  await field(page, 'Email').fill(email);
  await button(page, 'Next').click();
  await field(dialog(page), 'One-Time Password').fill(await market.mailedCode(email));
  await button(dialog(page), 'Next').click();

  await expect(dialog(page)).toContainText(`Did you sign up ${user.dealershipName}`);
  await radio(page, 'No, someone else used my address').check();
  await fillIn(dialog(page), { Password: PASSWORD, 'Confirm Password': PASSWORD });
  await checkScreen(page, 'reset-whose');
  await button(page, 'Done').click();
  await expect(dialog(page)).toContainText('The address is yours alone.');
  await expect(market.logIn(email)).rejects.toThrow('no_dealership');
});

test('the mailed link lets in someone whom strangers have kept out', async ({ page, market }) => {
  const system = System.shared();
  const gateway = await startGateway(system, { TRUSTED_PROXIES: '1' });
  try {
    const { email } = await market.applicant();
    await guessFromEverywhere(gateway.url, email);
    await page.setExtraHTTPHeaders({ 'x-forwarded-for': '192.0.2.1' });
    await page.goto(`${gateway.url}/auth/login`);
    await submitLogin(page, email);
    await expect(page.getByRole('alert')).toContainText('open the link in our mail');

    await page.goto(
      `${gateway.url}/auth/unlock#${await market.linkToken(email, /^Your way back/)}`,
    );
    await expect(heading(page, 'This browser is allowed')).toBeVisible();
    await checkScreen(page, 'unlocked');
    // On yet another network, so that only the cookie can vouch for it.
    await page.setExtraHTTPHeaders({ 'x-forwarded-for': '192.0.2.2' });
    await page.goto(`${gateway.url}/auth/login`);
    await submitLogin(page, email);
    await expect(heading(page, 'Approval pending.')).toBeVisible();
    await page.goto('about:blank');
  } finally {
    gateway.kill();
  }
});

test('an operator who needs two-step login is taken to it', async ({ page, market }) => {
  // Local mode asks it of nobody. tests/api/operators.test.ts has the server's side.
  await page.route('**/api/v1/operator/account', (route) =>
    route.fulfill({ json: { id: '1', email: 'operator@demo.test', needsTwoStep: true } }),
  );
  await openAsOperator(page, market, '/ops');
  await expect(page).toHaveURL('/ops/account');
  await expect(page.getByRole('alert')).toContainText('Operators need two-step login.');
  await checkScreen(page, 'ops-needs-two-step');
});
