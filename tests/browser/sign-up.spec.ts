import { PASSWORD, unique, uniqueEmail } from '../support/marketplace';
import { button, expectProblems, field, fillIn, heading, link, paste } from './support/actions';
import { expect, test } from './support/fixtures';
import { checkScreen, PHONE } from './support/screens';

const PHONE_LABEL = 'Business Phone Number';

test('a dealer signs up, waits, is turned down, applies again and is approved', async ({
  page,
  market,
}) => {
  const [taken, email] = [await market.applicant(), uniqueEmail()];
  const dealershipName = `<b>Bold</b> & Sons ${unique()}`;
  await page.goto('/auth/login');
  await link(page, 'SIGN UP').click();
  await expect(heading(page, 'Create Your Dealership Account')).toBeVisible();
  await checkScreen(page, 'sign-up');
  await fillIn(page, {
    'Full Name': 'Test Applicant',
    Email: taken.email,
    Password: PASSWORD,
    'Confirm Password': PASSWORD,
    'Dealership Name': dealershipName,
    [PHONE_LABEL]: '(702) 555-0123',
    'Dealership CRM Email': 'leads@example.test',
    'Contact Email (optional)': 'sales@example.test',
    'Business Address': '1 Test Road',
  });

  const calls = [];
  await page.route('**/sign-up', (route) => calls.push(route));
  await button(page, 'Sign Up').click();
  await expect(page.getByRole('button', { name: 'Creating business account...' })).toBeDisabled();
  await expect.poll(() => calls.length).toBe(1);
  await calls[0].abort();
  await expect(page.getByRole('alert')).toHaveText('Network Error');
  await page.unrouteAll();

  await button(page, 'Sign Up').click();
  await expect(field(page, 'Email')).toHaveAccessibleDescription(/already/);
  await expect(page.getByRole('alert')).toBeHidden();
  await field(page, 'Email').fill(email);
  await button(page, 'Sign Up').click();
  await expect(page.getByText('Account created successfully.')).toBeVisible();
  await expect(heading(page, 'Approval pending.')).toBeVisible();
  await expect(page.getByText('You will get notified through email, once approved.')).toBeVisible();
  await expect(page.getByText(dealershipName)).toBeVisible();

  await field(page, 'Dealer licence number').fill('DL-1');
  await button(page, 'Save licence number').click();
  await expect(page.getByText('Licence number saved.')).toBeVisible();
  await checkScreen(page, 'approval-pending');
  const applicant = await market.logIn(email);
  expect(applicant.user).toMatchObject({
    accountType: 'individual',
    phoneNumber: '+17025550123',
    contactEmail: 'sales@example.test',
    licenceNumber: 'DL-1',
  });

  const reason = 'We could not find <i>that</i> licence.';
  await market.review(applicant, { verificationStatus: 'rejected', reason });
  await expect(page.getByRole('main').getByRole('alert')).toContainText(reason);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Your application was not approved',
  );
  await expect(page.getByText('You will get notified')).toBeHidden();
  await checkScreen(page, 'approval-rejected');
  await field(page, 'Dealer licence number').fill('DL-2');
  await button(page, 'Apply again').click();
  await expect(page.getByText(reason)).toBeHidden();

  await market.review(applicant, { verificationStatus: 'approved' });
  await expect(page).toHaveURL('/subscriptions');
  await expect(page.getByRole('list', { name: 'Plans' })).toContainText('per month');
  await checkScreen(page, 'subscriptions');
});

test('the sign-up form names each slip, and a group gets its own labels', async ({ page }) => {
  await page.goto('/auth/signUp');
  await expectProblems(page, [
    ['Full Name', ' ', '*Full Name required'],
    ['Email', '', '*Email required.'],
    ['Email', 'nobody', 'Enter a valid email address.'],
    ['Password', '', '*Password required.'],
    ['Password', 'short', 'Password is too short - should be 8 characters minimum'],
    ['Confirm Password', '', '*Confirm Password required.'],
    ['Confirm Password', 'different', 'Passwords must match'],
    ['Dealership Name', '', 'Business name required.'],
    [PHONE_LABEL, '+1', 'Phone number required.'],
    [PHONE_LABEL, '+1702', 'Enter a phone number with its country code.'],
    ['Dealership CRM Email', '', '*CRM Email required'],
    ['Dealership CRM Email', 'crm', 'Enter a valid email address.'],
    ['Contact Email (optional)', 'sales', 'Enter a valid email address.'],
    ['Business Address', '', 'Business address required.'],
  ]);
  await checkScreen(page, 'sign-up-invalid');
  await field(page, 'Password').fill('different');
  await expect(page.getByText('Passwords must match')).toBeHidden();

  const question = 'Is this a group account? (Owns multiple dealerships)';
  await page.getByRole('radiogroup', { name: question }).getByLabel('Yes').check();
  for (const label of [
    'Dealership Name',
    'Dealership CRM Email',
    'Business Address',
    PHONE_LABEL,
  ]) {
    await expect(field(page, `Main ${label}`)).toBeVisible();
  }

  const notice = page.getByText('By clicking Sign Up you agree to the Terms of Service and EULA.');
  for (const name of ['Terms of Service', 'EULA']) {
    await expect(link(notice, name)).toHaveAttribute('target', '_blank');
    const document = await page.request.get(await link(notice, name).getAttribute('href'));
    expect(document.headers()['content-type']).toBe('application/pdf');
  }
});

test('the phone input formats, finds countries and takes a pasted number', async ({ page }) => {
  await page.goto('/auth/signUp');
  const phone = field(page, PHONE_LABEL);
  const country = page.getByRole('button', { name: /^Country: / });
  await expect(phone).toHaveAttribute('placeholder', '1 (702) 123-4567');

  await country.press('Tab');
  await page.keyboard.type('7025550123');
  await expect(phone).toHaveValue('+1 (702) 555-0123');
  for (let step = 0; step < 5; step++) await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('9');
  await expect(phone).toHaveValue('+1 (702) 559-0123');

  await country.click();
  const search = page.getByLabel('Search countries');
  for (const [query, first] of [
    ['+33', 'France +33'],
    ['jp', 'Japan +81'],
    ['germ', 'Germany +49'],
  ]) {
    await search.fill(query);
    await expect(page.getByRole('menuitem').first()).toHaveText(first);
  }
  await search.fill('united');
  await expect(page.getByRole('menuitem')).toHaveCount(3);
  await checkScreen(page, 'phone-countries');
  await search.fill('49');
  await search.press('Enter');
  await expect(phone).toBeFocused();
  await expect(phone).toHaveValue(/^\+49 702/);

  await paste(page, phone, '+44 (0)20 7946 0958');
  await expect(phone).toHaveValue('+44 20 7946 0958');
  await expect(country).toHaveAccessibleName(/United Kingdom/);
  await phone.fill('+999 1234567890123456');
  await expect(phone).toHaveValue('+999 123 456 789 012');
});

test('the video loops, can be paused, and spares a phone and those who want stillness', async ({
  page,
}) => {
  const downloads = [];
  page.on(
    'request',
    (request) => request.url().endsWith('/promo-video') && downloads.push(request),
  );
  const desktop = page.viewportSize();
  const video = page.locator('video');
  await page.setViewportSize(PHONE);
  await page.goto('/auth/signUp');
  await expect(button(page, 'Sign Up')).toBeVisible();
  expect(downloads).toEqual([]);

  await page.setViewportSize(desktop);
  await expect.poll(() => video.evaluate(({ currentTime }) => currentTime)).toBeGreaterThan(0);
  await expect(video).toHaveJSProperty('loop', true);
  await button(page, 'Pause the video').click();
  await expect(video).toHaveJSProperty('paused', true);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await expect(video).toHaveJSProperty('readyState', 4);
  await expect(video).toHaveJSProperty('paused', true);

  await page.route('**/promo-video', (route) => route.abort());
  await page.reload();
  await expect(page.getByText('Your whole lot,')).toBeVisible();
  await expect(video).toBeHidden();
});

test('an account type that is neither of the two is named as the fault', async ({ page }) => {
  await page.goto('/auth/signUp');
  // One answer is always chosen, so this takes an extension or a script that alters the form.
  for (const [value, message] of [
    ['other', 'Please select an account type'],
    ['', 'Account type is required'],
  ]) {
    await page.getByLabel('No', { exact: true }).check();
    await page.getByLabel('Yes', { exact: true }).evaluate((radio, altered) => {
      radio.value = altered;
      radio.click();
    }, value);
    await button(page, 'Sign Up').click();
    await expect(page.getByText(message, { exact: true })).toBeVisible();
  }
});
