import {
  button,
  expectProblems,
  field,
  fillIn,
  heading,
  link,
  paste,
  submitLogin,
} from './support/actions';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

const OTP = 'One-Time Password';
const NEW_PASSWORD = 'a brand new password';
const RED = 'rgb(179, 38, 30)';

test('a forgotten password is reset with the mailed code', async ({ page, market }) => {
  const { email } = await market.applicant();
  await market.mailAbout(email, /^Confirm your address/);
  const earlier = (await market.mailTo(email)).length;
  await page.clock.install();
  await page.goto('/auth/login');
  await link(page, 'Forget Your Password?').click();
  await expect(heading(page, 'Forget Password')).toBeVisible();
  await expect(page.getByText('Enter your email to receive a code.')).toBeVisible();
  await expectProblems(page, [
    ['Email', '', 'Required'],
    ['Email', 'nobody', 'Enter a valid email address.'],
  ]);
  await checkScreen(page, 'forgot-password');

  await field(page, 'Email').fill(email);
  await button(page, 'Next').click();
  await expect(page.getByText('OTP Sent Successfully!')).toBeVisible();
  const modal = page.getByRole('dialog');
  await expect(modal).toHaveAccessibleName(
    'Please enter the One-Time Password to verify your account',
  );
  await expect(modal).toContainText(`${email.slice(0, 3)}*****@example.test`);
  await expect(modal.getByRole('button', { name: 'Resend OTP' })).toBeDisabled();
  await page.mouse.click(5, 5);
  expect((await modal.boundingBox()).width).toBe(770);

  await expectProblems(modal, [
    [OTP, '', 'Required *OTP required.'],
    [OTP, '123', 'Required OTP is too short - should be 6 characters minimum'],
  ]);
  await expect(modal.getByText('1', { exact: true })).toHaveCSS('border-bottom-color', RED);
  await checkScreen(page, 'reset-code');

  const first = await market.mailedCode(email, earlier);
  await field(modal, OTP).fill(first === '000000' ? '111111' : '000000');
  await button(modal, 'Next').click();
  await expect(field(modal, OTP)).toHaveAccessibleDescription(/code/);

  await page.clock.fastForward(30_000);
  await button(modal, 'Resend OTP').click();
  await expect(field(modal, OTP)).toHaveValue('');
  const code = await market.mailedCode(email, earlier + 1);
  await field(modal, OTP).fill('12');
  await paste(page, field(modal, OTP), `${code.slice(0, 3)} ${code.slice(3)}`);
  await button(modal, 'Next').click();
  await expect(page.getByText('Email Verified!')).toBeVisible();

  await expect(modal).toHaveAccessibleName('Create new password');
  await expectProblems(modal, [
    ['Password', '', '*Password required.'],
    ['Password', 'short', 'Password is too short - should be 8 characters minimum'],
    ['Password', '12345678', 'Password can only contain Latin letters.'],
    ['Confirm Password', '', '*Confirm Password required.'],
    ['Confirm Password', '1234', 'Passwords must match'],
  ]);
  await checkScreen(page, 'reset-password');
  await fillIn(modal, { Password: NEW_PASSWORD, 'Confirm Password': NEW_PASSWORD });
  await button(modal, 'Done').click();
  await expect(page.getByText('Password Changed!')).toBeVisible();
  await expect(modal).toHaveAccessibleName('Password changed successfully!');
  await checkScreen(page, 'reset-done');

  await link(modal, 'Back to login').click();
  await expect(heading(page, 'Welcome back!')).toBeVisible();
  await submitLogin(page, email, NEW_PASSWORD);
  await expect(page.getByText('Login successfully.')).toBeVisible();
  await expect(heading(page, 'Approval pending.')).toBeVisible();
});
