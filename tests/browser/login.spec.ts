import { TOTP } from 'otpauth';
import { ok } from '../support/client';
import { PASSWORD } from '../support/marketplace';
import { button, field, heading, openAsDealer, submitLogin, vehiclePath } from './support/actions';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

test('the form names each slip once its field has been touched', async ({ page }) => {
  await page.goto('/auth/login');
  const email = page.getByLabel('Email');
  const password = page.getByLabel('Password', { exact: true });

  await email.focus();
  await email.press('Tab');
  await expect(page.getByText('*Email required.')).toBeVisible();
  await expect(page.getByText('*Password required.')).toBeHidden();
  await password.blur();
  await expect(page.getByText('*Password required.')).toBeVisible();

  await email.fill('not an address');
  await password.fill('short');
  await expect(page.getByText('Enter a valid email address.')).toBeVisible();
  await expect(
    page.getByText('Password is too short - should be 8 characters minimum'),
  ).toBeVisible();
  await button(page, 'Show password').click();
  await expect(password).toHaveAttribute('type', 'text');
  await checkScreen(page, 'login-invalid');
});

test('a wrong password is refused, and the right one returns to the page that was asked for', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  const car = await dealer.addCar();
  await page.goto(vehiclePath(car));

  await submitLogin(page, dealer.email, 'not the password');
  await expect(page.getByRole('alert')).toContainText(/password/i);
  await expect(page).toHaveURL('/auth/login');
  await checkScreen(page, 'login-refused');

  await submitLogin(page, dealer.email);
  await expect(heading(page, car.title)).toBeVisible();
});

test('logging out ends the session in every tab and leaves nothing for the next dealer', async ({
  page,
  context,
  market,
}) => {
  const [first, second] = await Promise.all([market.dealer(), market.dealer()]);
  const car = await first.addCar();
  await openAsDealer(page, first, vehiclePath(car));
  const otherTab = await context.newPage();
  await otherTab.goto('/');
  await expect(otherTab.getByText(car.title)).toBeVisible();

  await page.bringToFront();
  await button(page, 'Logout').click();
  await expect(heading(otherTab, 'Welcome back!')).toBeVisible();
  await expect.poll(async () => (await first.get('/api/v1/vehicles')).status).toBe(401);

  await submitLogin(page, second.email);
  for (const tab of [page, otherTab]) await expect(heading(tab, 'Your lot is empty')).toBeVisible();
});

test('a session that ends elsewhere leads to the login page', async ({ page, market }) => {
  const dealer = await market.dealer();
  await openAsDealer(page, dealer);
  await expect(heading(page, 'Your lot is empty')).toBeVisible();
  await ok(dealer.post('/business/auth/logout'));
  await expect(heading(page, 'Welcome back!')).toBeVisible();

  await openAsDealer(page, dealer);
  await expect(heading(page, 'Welcome back!')).toBeVisible();
});

test('an outage at startup does not log the dealer out', async ({ page, market }) => {
  const dealer = await market.dealer();
  const checks = [];
  await page.route('**/check-auth-status', (route) => checks.push(route));
  await openAsDealer(page, dealer);
  await expect(page.getByText('authenticating user...!')).toBeVisible();
  await checkScreen(page, 'splash');

  await checks[0].fulfill({ status: 503, body: 'Service Unavailable' });
  await expect(page.getByRole('alert')).toContainText('You are still logged in.');
  await checkScreen(page, 'startup-failed');

  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(heading(page, 'Your lot is empty')).toBeVisible();
});

test('with two-step on, the password is followed by an app’s code or a recovery code', async ({
  page,
  market,
}) => {
  const member = await market.member(await market.dealer(), 'manager');
  const twoStep = '/api/v1/account/two-step';
  const { secret } = await ok(member.post(`${twoStep}/setup`, { password: PASSWORD }));
  const app = new TOTP({ secret });
  const { recoveryCodes } = await ok(member.post(`${twoStep}/confirm`, { otp: app.generate() }));

  await page.goto('/auth/login');
  await submitLogin(page, member.email);
  await field(page, 'Authenticator code').fill('12345');
  await button(page, 'Verify').click();
  await expect(page.getByRole('alert')).toContainText(/code/);
  await checkScreen(page, 'login-second-step');
  // A code works once, so this is the next one that the app would show.
  await field(page, 'Authenticator code').fill(app.generate({ timestamp: Date.now() + 30_000 }));
  await button(page, 'Verify').click();
  await button(page, 'Logout').click();

  await submitLogin(page, member.email);
  await button(page, 'Use a recovery code').click();
  await field(page, 'Recovery code').fill(recoveryCodes[0]);
  await button(page, 'Verify').click();
  await expect(heading(page, 'Your lot is empty')).toBeVisible();
});

test('a session saved before there were roles opens, also after a browser restart', async ({
  page,
  browser,
  market,
}) => {
  const { user, token } = await market.dealer();
  for (const added of ['role', 'permissions', 'delegate', 'location']) delete user[added];
  await openAsDealer(page, { user, token });
  await expect(heading(page, 'Your lot is empty')).toBeVisible();

  const restarted = await browser.newPage({ storageState: await page.context().storageState() });
  await restarted.goto(page.url());
  await expect(heading(restarted, 'Your lot is empty')).toBeVisible();
  await restarted.close();
});
