import { readFile } from 'node:fs/promises';
import {
  button,
  field,
  fillIn,
  heading,
  link,
  loseNextAnswer,
  openAsDealer,
  vehiclePath,
} from './support/actions';
import { expect, test } from './support/fixtures';
import { checkScreen, expectAccessible, PHONE } from './support/screens';

const sideBar = (page) => page.getByRole('navigation', { name: 'Main' });

/** The overlay and the toast both pass quickly, so the page records them rather than being polled. */
async function expectSwitch(page, control, dealershipName) {
  const shown = await page.evaluateHandle(() => {
    const texts = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        texts.push(...[...addedNodes].map((node) => node.textContent));
    }).observe(document.body, { childList: true, subtree: true });
    return texts;
  });
  await control.click();
  await expect
    .poll(() => shown.jsonValue())
    .toEqual(expect.arrayContaining([`Switching To ${dealershipName}`, 'Successfully Switched.']));
}

test('a gate that closes in mid-session is explained, and leaves settings and export open', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  const car = await dealer.addCar();
  await openAsDealer(page, dealer);
  await link(page, 'My Subscriptions').click();
  await expect(page.getByText('has opened your account without a subscription')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Plans' })).toContainText('per month');
  await checkScreen(page, 'my-subscriptions');

  await market.review(dealer, { isBypass: false });
  await expect(heading(page, 'Your subscription is not active')).toBeVisible();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export my cars').click(),
  ]);
  expect(await readFile(await file.path(), 'utf8')).toContain(car.title);
  await link(page, 'Settings').click();
  await expect(field(page, 'Dealership Name')).toHaveValue(dealer.user.dealershipName);
  await expect(sideBar(page).getByRole('link')).toHaveText(['Account status', 'Settings']);
  await expect(button(page, 'Sync Vehicles')).toBeHidden();
  await checkScreen(page, 'settings-gated');
  await link(page, 'Account status').click();
  await expect(page).toHaveURL('/subscriptions');

  await market.review(dealer, { isBypass: true });
  await expect(page.getByText(car.title)).toBeVisible();
  await market.review(dealer, { verificationStatus: 'blocked' });
  await expect(heading(page, 'Welcome back!')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('at the subscription gate, someone without billing is sent to an owner', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  const manager = await market.member(dealer, 'manager');
  await market.review(dealer, { isBypass: false });
  await openAsDealer(page, manager, '/allVehicle');
  await expect(page.getByText('Ask the owner to renew')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Plans' })).toBeHidden();
  await button(page, 'Logout').click();
  await expect(heading(page, 'Welcome back!')).toBeVisible();
});

test('a group adds a dealership and switches, and a second tab follows', async ({
  page,
  context,
  market,
}) => {
  const group = await market.dealer({ accountType: 'corporate' });
  const [car, first, added] = [await group.addCar(), group.user.dealershipName, '<b>North</b> Lot'];
  await openAsDealer(page, group);
  const otherTab = await context.newPage();
  await otherTab.goto(vehiclePath(car));
  await expect(heading(otherTab, car.title)).toBeVisible();

  await page.bringToFront();
  await link(page, '+ Add New Business').click();
  await expect(link(page, 'My Subscriptions')).toBeHidden();
  await fillIn(page, {
    'Dealership Name': added,
    'Business Phone Number': '7025550123',
    'Dealership CRM Email': 'north@example.test',
    'Business Address': '2 North Road',
  });
  await checkScreen(page, 'add-business');
  await expectSwitch(page, button(page, 'Add business'), added);
  for (const tab of [page, otherTab]) await expect(heading(tab, 'Approval pending.')).toBeVisible();
  await checkScreen(page, 'group-gated');

  await expectSwitch(page, button(page, first), first);
  for (const tab of [page, otherTab]) await expect(tab.getByText(car.title)).toBeVisible();
  await checkScreen(page, 'group');

  await page.setViewportSize(PHONE);
  await button(page, 'Open menu').click();
  await expectAccessible(page, 'the phone menu');
  await button(page, `${added} Pending`).click();
  await expect(heading(page, 'Approval pending.')).toBeVisible();

  const { user } = await market.logIn(group.email);
  const id = [user, ...user.businesses].find(({ dealershipName }) => dealershipName === added)._id;
  await market.review({ id }, { verificationStatus: 'approved' });
  for (const tab of [page, otherTab]) await expect(heading(tab, 'Your lot is empty')).toBeVisible();

  await otherTab.bringToFront();
  await button(otherTab, first).click();
  await expect(page.getByText(car.title)).toBeVisible();
  await page.goto(vehiclePath(car));
  await expect(heading(page, car.title)).toBeVisible();
  await button(otherTab, added).click();
  await expect(heading(page, 'Your lot is empty')).toBeVisible();
});

test('adding a dealership again after a lost answer makes one, which can be removed', async ({
  page,
  market,
}) => {
  const group = await market.dealer({ accountType: 'corporate' });
  await openAsDealer(page, group);
  await link(page, '+ Add New Business').click();
  await fillIn(page, {
    'Dealership Name': 'North Lot',
    'Business Phone Number': '7025550123',
    'Dealership CRM Email': 'north@example.test',
    'Business Address': '2 North Road',
  });
  await loseNextAnswer(page, '**/api/business/v2/create');
  await button(page, 'Add business').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('internet connection');
  await button(page, 'Add business').click();
  await expect(heading(page, 'Approval pending.')).toBeVisible();
  expect((await group.currentUser()).businesses).toHaveLength(1);

  await button(page, 'Remove this dealership').click();
  await checkScreen(page, 'remove-business');
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(page.getByText('North Lot was removed.')).toBeVisible();
  await expect(heading(page, 'Your lot is empty')).toBeVisible();
  await expect(button(page, 'North Lot Pending')).toBeHidden();
  expect((await group.currentUser()).businesses).toEqual([]);
});

test('the side bar has Mobile App for a group, and My Subscriptions for an individual', async ({
  page,
  market,
}) => {
  const nav = page.getByRole('navigation', { name: 'Main' });
  await openAsDealer(page, await market.dealer());
  await expect(link(nav, 'My Subscriptions')).toBeVisible();
  await expect(link(nav, 'Mobile App')).toBeHidden();

  const group = await market.dealer({ accountType: 'corporate' });
  await openAsDealer(page, group);
  await link(nav, 'Mobile App').click();
  await expect(page.getByRole('link', { name: '/shop/groups/' })).toBeVisible();
  await expect(link(nav, 'My Subscriptions')).toBeHidden();
  await checkScreen(page, 'mobile-app');
});
