import { PASSWORD, unique, uniqueEmail } from '../support/marketplace';
import { button, field, heading, link, messages, openAsDealer, region } from './support/actions';
import { dialog } from './support/back-office';
import { anotherBrowser, expect, test as base } from './support/fixtures';
import { NEEDED } from './support/inventory';
import { activate, tabTo, typeInto } from './support/keyboard';

const test = base.extend({ shop: anotherBrowser });

const messageBox = (page) => page.getByRole('textbox', { name: 'Message' });

test('a car is listed, found, haggled over and sold by keyboard alone', async ({
  page,
  shop,
  market,
}) => {
  const dealer = await market.dealer();
  const [title, email] = [`Roadster ${unique()}`, uniqueEmail()];

  await test.step('the dealer logs in and adds a car', async () => {
    await page.goto('/');
    await typeInto(field(page, 'Email'), dealer.email);
    await typeInto(field(page, 'Password'), `${PASSWORD}\n`);
    await activate(page.getByRole('link', { name: 'Add a car' }));
    await expect(page.getByRole('main')).toBeFocused();

    // Tab selects what a field holds, so typing replaces the title that was suggested.
    for (const [label, text] of Object.entries({ ...NEEDED, Title: title }))
      await typeInto(field(page, label), text);
    await activate(field(page, 'Unit'), 'ArrowDown');
    await expect(field(page, 'Unit')).toHaveValue('km');
    await activate(button(page, 'Save vehicle'));
    await expect(heading(page, title)).toBeVisible();
  });

  await test.step('a buyer finds it, signs in and offers', async () => {
    await shop.goto('/shop');
    await activate(link(shop, 'Skip to content'));
    await typeInto(field(shop, 'Search cars'), `${title}\n`);
    await expect(shop.getByText('1 car for sale')).toBeVisible();
    await activate(link(shop, title));
    await expect(shop.getByRole('main')).toBeFocused();
    await typeInto(shop.getByLabel('Your offer'), '12000\n');
    await typeInto(field(shop, 'Email'), `${email}\n`);
    await typeInto(field(shop, '6-digit code'), `${await market.mailedCode(email)}\n`);
    await typeInto(field(shop, 'Full name'), 'Test Buyer\n');
    await expect(region(shop, 'Offer')).toContainText('$12,000');
  });

  await test.step('they chat', async () => {
    await typeInto(messageBox(shop), 'Any rust?\n');
    await activate(region(page, 'Offers').getByRole('link', { name: 'Chat' }));
    await typeInto(messageBox(page), 'None.\n');
    for (const side of [page, shop])
      await expect(messages(side)).toHaveText([/Any rust\?/, /None\./]);
  });

  await test.step('the dealer thinks better of rejecting, and counters', async () => {
    await activate(button(page, 'Reject'), 'Space');
    await tabTo(button(dialog(page), 'Reject offer'));
    await page.keyboard.press('Escape');
    await expect(button(page, 'Reject')).toBeFocused();
    await activate(button(page, 'Counter'));
    await typeInto(field(page, 'Your counter-offer'), '14000\n');
    await expect(region(shop, 'Offer')).toContainText('proposes $14,000');
  });

  await test.step('the buyer accepts, and the dealer closes', async () => {
    await activate(button(shop, 'Accept'), 'Space');
    await expect(shop.getByRole('group', { name: 'Accept' })).toBeFocused();
    await activate(button(shop, 'Accept offer'));
    await activate(button(page, 'Close sale'));
    await activate(button(page, 'Mark as sold'));
    await expect(region(shop, 'Offer')).toContainText('The sale is complete');
    await expect
      .poll(() => dealer.cars())
      .toMatchObject([{ title, sellingStatus: 'sold', soldPrice: 14_000 }]);
  });
});

test('the bars that stay on screen never cover the focused control', async ({ page, market }) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await openAsDealer(page, await market.dealer({ accountType: 'corporate' }), '/mobileApp');
  await tabTo(
    page
      .getByRole('main')
      .getByRole('button', { name: /Upload/ })
      .last(),
  );
  await tabTo(field(page, 'Name'));
  await expect(field(page, 'Name')).toBeInViewport({ ratio: 1 });
});
