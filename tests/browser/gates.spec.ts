import { DEMO_PASSWORD } from '../support/marketplace';
import { button, heading, openAsDealer } from './support/actions';
import { expect, test } from './support/fixtures';
import { checkScreen, expectAccessible, PHONE } from './support/screens';

test('an applicant is held at each gate in turn', async ({ page, market }) => {
  const applicant = await market.applicant();
  const reviewAs = async (decision, landsOn) => {
    await market.review(applicant, decision);
    await page.reload();
    await expect(page).toHaveURL(landsOn);
  };

  await openAsDealer(page, applicant, '/allVehicle');
  await expect(heading(page, 'Approval pending.')).toBeVisible();
  await expect(page.getByText('You will get notified through email, once approved.')).toBeVisible();
  await checkScreen(page, 'approval-pending');

  const reason = 'We could not find your dealer licence.';
  await reviewAs({ verificationStatus: 'rejected', reason }, '/approval-pending');
  await expect(page.getByRole('alert')).toContainText(reason);
  await checkScreen(page, 'approval-rejected');

  await reviewAs({ verificationStatus: 'approved' }, '/subscriptions');
  await page.reload();
  await expect(heading(page, 'Your subscription is not active')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Plans' })).toContainText('per month');
  await checkScreen(page, 'subscriptions');

  await reviewAs({ isBypass: true }, '/allVehicle');
  await reviewAs({ verificationStatus: 'blocked' }, '/auth/login');
});

test('a gate that closes in mid-session is explained, and does not log out', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  await openAsDealer(page, dealer);
  await expect(heading(page, 'Your lot is empty')).toBeVisible();

  await market.review(dealer, { isBypass: false });
  await expect(heading(page, 'Your subscription is not active')).toBeVisible();
  await button(page, 'Logout').click();
  await expect(heading(page, 'Welcome back!')).toBeVisible();
});

test('a group switches dealership, and a gated one keeps the switcher', async ({
  page,
  market,
}) => {
  const group = await market.logIn('group@demo.test', DEMO_PASSWORD);
  const [open, gated] = group.user.businesses;
  const [firstCar] = await group.cars();
  await market.review({ id: gated._id }, { verificationStatus: 'pending', isBypass: false });
  await openAsDealer(page, group);
  await expect(page.getByText(firstCar.vin)).toBeVisible();

  await checkScreen(page, 'group');
  await button(page, open.dealershipName).click();
  await expect(page.getByText(`Switching To ${open.dealershipName}`)).toBeVisible();
  await expect(page.getByText('Successfully Switched.')).toBeVisible();
  await expect(page.getByRole('row').nth(1)).toContainText('Stock');
  await expect(page.getByText(firstCar.vin)).toBeHidden();

  await page.setViewportSize(PHONE);
  await button(page, 'Open menu').click();
  await expectAccessible(page, 'the phone menu');
  await button(page, gated.dealershipName).click();
  await expect(heading(page, 'Approval pending.')).toBeVisible();
  await checkScreen(page, 'group-gated');

  await button(page, group.user.dealershipName).click();
  await expect(page.getByText(firstCar.vin)).toBeVisible();
});
