import { ok } from '../support/client';
import { PASSWORD, uniqueEmail } from '../support/marketplace';
import { button, field, fillIn, heading, link, openAsDealer } from './support/actions';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

test('a newcomer accepts an invitation, and the portal follows their role', async ({
  page,
  market,
}) => {
  const owner = await market.dealer({ fullName: '<i>Test</i> Owner' });
  const email = uniqueEmail();
  const address = `/auth/invitation#${await market.invite(owner, email, 'inventory')}`;
  const refused = [];
  page.on('response', (response) => response.status() === 403 && refused.push(response.url()));

  await page.goto(address);
  await expect(heading(page, `Join ${owner.user.dealershipName}`)).toBeVisible();
  await expect(page.getByText(`<i>Test</i> Owner has invited ${email}`)).toBeVisible();
  await checkScreen(page, 'invitation');
  await fillIn(page, {
    'Full Name': 'Newcomer Test',
    Password: PASSWORD,
    'Confirm Password': PASSWORD,
  });
  await button(page, 'Accept invitation').click();
  const topBar = page.getByRole('banner');
  await expect(topBar).toContainText('Newcomer');
  await expect(button(topBar, 'Sync Vehicles')).toBeVisible();
  await expect(link(page, 'My Subscriptions')).toBeHidden();

  await page.goto(address);
  await expect(heading(page, 'This invitation no longer works')).toBeVisible();
  await checkScreen(page, 'invitation-spent');
  await page.goto('/manage-subscriptions');
  await expect(heading(page, 'Your role does not allow this')).toBeVisible();
  await link(page, 'Back to vehicles').click();
  await expect(heading(page, 'Your lot is empty')).toBeVisible();
  expect(refused).toEqual([]);

  const member = `/api/v1/members/${(await owner.membershipOf({ email })).id}`;
  await ok(owner.put(member, { role: 'sales' }));
  await expect(button(topBar, 'Sync Vehicles')).toBeHidden();
  await ok(owner.request('DELETE', member));
  await expect(heading(page, 'Welcome back!')).toBeVisible();
  await expect(page.getByRole('main').getByRole('alert')).toBeHidden();
});

test('someone with an account joins with its password, and can then switch', async ({
  page,
  market,
}) => {
  const [owner, guest] = await Promise.all([market.dealer(), market.dealer()]);
  await openAsDealer(
    page,
    guest,
    `/auth/invitation#${await market.invite(owner, guest.email, 'sales')}`,
  );

  await field(page, 'Password').fill('not the password');
  await button(page, 'Accept invitation').click();
  await expect(page.getByRole('alert')).toContainText(/password/i);
  await checkScreen(page, 'invitation-known');
  expect(await page.evaluate(() => localStorage.length), 'the saved session').toBe(1);

  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Accept invitation').click();
  await expect(page.getByText(`You have joined ${owner.user.dealershipName}.`)).toBeVisible();
  await button(page, guest.user.dealershipName).click();
  await expect(link(page, 'My Subscriptions')).toBeVisible();
});
