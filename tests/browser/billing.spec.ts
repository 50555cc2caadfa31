import { TEXTS } from '../../packages/contracts/src/texts';
import { CARDS, payingDealer } from '../support/billing';
import { ok } from '../support/client';
import { button, field, fillIn, heading, link, openAsDealer, region } from './support/actions';
import { openAsOperator } from './support/back-office';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

async function payWith(page, last4, action) {
  await expect(page.getByRole('banner')).toHaveText(
    'Sandbox. This is not Stripe, and no money moves.',
  );
  await page.getByLabel(last4).check();
  await button(page, action).click();
}

/** On the sandbox's own page, in another tab. */
async function skipToRenewal(context, { user }) {
  const tab = await context.newPage();
  await tab.goto('/dev/stripe');
  await Promise.all([
    tab.waitForEvent('load'),
    button(region(tab, user.dealershipName), 'Skip to the next renewal').click(),
  ]);
  await tab.close();
}

test('a dealer subscribes, fails a renewal, mends it, upgrades, tops up and cancels', async ({
  page,
  context,
  market,
}) => {
  test.slow();
  const dealer = await market.dealer();
  const car = await dealer.addCar();
  await market.review(dealer, { isBypass: false });
  const dialog = page.getByRole('dialog');

  await test.step('the address of /success opens nothing', async () => {
    await openAsDealer(page, dealer, '/success?session_id=cs_test_madeup');
    await expect(heading(page, 'No payment has arrived')).toBeVisible();
    await link(page, 'Continue').click();
    await expect(page).toHaveURL('/subscriptions');
    await expect(button(page, 'Add an address')).toBeVisible();
    await checkScreen(page, 'billing-plans');
  });

  await test.step('subscribes and gets in', async () => {
    const slow = { success: false, error: { code: 'stripe_slow', message: 'Stripe is slow.' } };
    await page.route(
      '**/create-subscription',
      (route) => route.fulfill({ status: 503, json: slow }),
      { times: 1 },
    );
    await button(page, 'Subscribe: Monthly').click();
    await payWith(page, '0002', 'Pay');
    await expect(page.getByRole('alert')).toHaveText('Your card was declined.');
    await checkScreen(page, 'billing-checkout');
    await payWith(page, '4242', 'Pay');
    await expect(heading(page, 'Your subscription is active')).toBeVisible();
    await checkScreen(page, 'billing-success');
    await link(page, 'Continue').click();
    await expect(page.getByText(car.title)).toBeVisible();
  });

  await test.step('a renewal fails and the gate closes', async () => {
    await link(page, 'My Subscriptions').click();
    await button(page, 'Change card').click();
    await payWith(page, '0341', 'Save card');
    await link(page, 'Continue').click();
    await expect(region(page, 'Card')).toContainText('ending in 0341');
    await skipToRenewal(context, dealer);
    await expect(page.getByText('A payment failed, so buyers cannot see your cars')).toBeVisible();
    await expect(link(page, 'Pay $99')).toBeVisible();
    await checkScreen(page, 'billing-past-due');
  });

  await test.step('a new card reopens it', async () => {
    await button(page, 'Change card').click();
    await expect(page.getByText('This card will be charged $99 at once')).toBeVisible();
    await payWith(page, '0341', 'Save card');
    await expect(
      page.getByText(/^We could not charge it \$99 .* \$99 is still open\.$/),
    ).toBeVisible();
    await link(page, 'Continue').click();
    await expect(region(page, 'Card')).toContainText('Its last charge failed');
    await button(page, 'Change card').click();
    await payWith(page, '4444', 'Save card');
    await expect(
      page.getByText(/^We charged it \$99 .* We will use it from now on\.$/),
    ).toBeVisible();
    await checkScreen(page, 'billing-card-saved');
    await link(page, 'Continue').click();
    await expect(region(page, 'Total payable')).toContainText('$0');
  });

  await test.step('upgrades, seeing the amount first', async () => {
    await link(page, 'My Subscriptions').click();
    await button(page, 'Change to Yearly').click();
    const confirm = dialog.getByRole('button', { name: /^Pay \$891\.\d\d and change$/ });
    const amount = /\$[\d.]+/.exec(await confirm.textContent())[0];
    await checkScreen(page, 'billing-quote');
    await confirm.click();
    await expect(region(page, 'Your plan')).toContainText('$990 per year');
    await checkScreen(page, 'billing-manage');
    await link(page, 'Wallet').click();
    await expect(region(page, 'Invoices').getByRole('listitem').first()).toContainText(amount);
  });

  await test.step('tops up, and the next invoice spends the credit', async () => {
    await button(page, 'Top up').click();
    await field(dialog, 'Amount').fill('$1,000');
    await button(dialog, 'Continue to payment').click();
    await payWith(page, '4242', 'Pay');
    await expect(heading(page, '$1,000 is in your wallet')).toBeVisible();
    await skipToRenewal(context, dealer);
    await link(page, 'Continue').click();
    await expect(region(page, 'Invoices').getByRole('listitem').first()).toContainText(
      '$990 from the wallet',
    );
    await expect(region(page, 'Balance').getByText('$10', { exact: true })).toBeVisible();
    await expect(region(page, 'Balance history').getByRole('listitem')).toContainText([
      '−$990',
      '+$1,000',
    ]);
  });

  await test.step('saves a billing address', async () => {
    await button(page, 'Add an address').click();
    await button(dialog, 'Save').click();
    for (const message of Object.values(TEXTS.address))
      await expect(dialog.getByText(message)).toBeVisible();
    await checkScreen(page, 'billing-address');
    await fillIn(dialog, {
      'First name': 'Test',
      'Last name': '<i>Dealer</i>',
      'Street address': '1 Test Road',
      City: 'Reno',
      State: 'NV',
      'Zip code': '89501',
    });
    await field(dialog, 'Country').selectOption('United States');
    await button(dialog, 'Save').click();
    await expect(region(page, 'Billing address')).toContainText(
      'Test <i>Dealer</i>, 1 Test Road, Reno, NV 89501, US',
    );
    await checkScreen(page, 'billing-wallet');
  });

  await test.step('cancels, resumes and cancels again', async () => {
    const cancel = async () => {
      await button(page, 'Cancel subscription').click();
      await button(dialog, 'Yes, cancel it').click();
      await expect(region(page, 'Your plan')).toContainText('It ends on');
    };
    await link(page, 'My Subscriptions').click();
    await cancel();
    await button(page, 'Resume subscription').click();
    await expect(region(page, 'Your plan')).toContainText('It renews on');
    await cancel();
    await skipToRenewal(context, dealer);
    await expect(button(page, 'Subscribe: Monthly')).toBeVisible();
    await expect(page).toHaveURL('/subscriptions');
  });
});

test('the operator invoices and credits a group, whose owner pays by the link', async ({
  page,
  context,
  market,
}) => {
  const group = await market.dealer({ accountType: 'corporate' });
  const dialog = page.getByRole('dialog');
  await openAsOperator(page, market, `/ops/dealerships/${group.id}`);
  await button(page, 'Add credit').click();
  await fillIn(dialog, { Amount: '9', Reason: 'A warm welcome' });
  await button(dialog, 'Give credit').click();
  await button(page, 'Invoice this month').click();
  await expect(dialog).toContainText('1 approved dealership at $49');
  await button(dialog, 'Send the invoice').click();
  await expect(page.getByText(/^Invoice .* for \$49 was sent\.$/)).toBeVisible();
  await button(page, 'Invoice this month').click();
  await button(dialog, 'Send the invoice').click();
  await expect(page.getByText('Nothing was sent. This month already has invoice')).toBeVisible();
  await expect(region(page, 'Wallet')).toContainText('$9 from the wallet');
  await region(page, 'Wallet').scrollIntoViewIfNeeded();
  await checkScreen(page, 'console-wallet');

  await link(page, 'Billing').click();
  await expect(link(page, group.user.dealershipName)).toBeVisible();
  await checkScreen(page, 'console-billing');
  await button(page, 'Change terms').click();
  await expect(field(dialog, 'Group price per dealership')).toHaveValue('49');
  await button(dialog, 'Save').click();
  await expect(page.getByText('The terms are saved.')).toBeVisible();

  await openAsDealer(page, group, '/wallet');
  await expect(page.getByText('1 approved dealership at $49')).toBeVisible();
  await expect(page.getByText('Credit from the operator: A warm welcome')).toBeVisible();
  await checkScreen(page, 'billing-group');
  const [invoice] = await Promise.all([
    context.waitForEvent('page'),
    link(page, 'Pay $40').click(),
  ]);
  await payWith(invoice, '4242', 'Pay');
  await expect(invoice.getByRole('status')).toContainText('This invoice is paid.');
  await invoice.close();
  await expect(region(page, 'Total payable')).toContainText('Nothing is open.');
});

test('a plan dialog whose amount has risen shows the new one, and an unpaid change can be dropped', async ({
  page,
  market,
}) => {
  const payer = await payingDealer(market);
  await ok(payer.subscribe(CARDS.good));
  await ok(payer.changeCard(CARDS.failing));
  await ok(payer.credit(1000));
  const dialog = page.getByRole('dialog');
  await openAsDealer(page, payer.dealer, '/manage-subscriptions');
  await button(page, 'Change to Yearly').click();
  await expect(dialog).toContainText('$0 today');

  await ok(payer.debit(1000));
  await button(dialog, 'Change plan').click();
  await expect(dialog.getByRole('alert')).toContainText('Nothing was charged.');
  const confirm = dialog.getByRole('button', { name: /^Pay \$891(\.\d\d)? and change$/ });
  await expect(confirm).toBeVisible();
  await checkScreen(page, 'billing-quote-risen');
  expect(await payer.invoices()).toHaveLength(1);

  await confirm.click();
  await expect(dialog.getByRole('alert')).toContainText('Your card could not be charged');
  await button(dialog, 'Cancel').click();
  await checkScreen(page, 'billing-change-waiting');
  await button(page, 'Drop the change').click();
  await expect(region(page, 'To pay')).toBeHidden();
  expect(await payer.invoices()).toMatchObject([{ status: 'void' }, { status: 'paid' }]);
});

test("the operator sees that a blocked dealership's renewal has stopped, cancels it and debits its wallet", async ({
  page,
  market,
}) => {
  const payer = await payingDealer(market);
  await ok(payer.subscribe(CARDS.good));
  await ok(payer.credit(30));
  const [dialog, subscription] = [page.getByRole('dialog'), region(page, 'Subscription')];
  await openAsOperator(page, market, `/ops/dealerships/${payer.dealer.id}`);
  await expect(subscription).toContainText('$99 per month. It renews on');
  await button(page, 'Block').click();
  await button(dialog, 'Block').click();
  await expect(subscription).toContainText('unless the dealership is approved again');
  await subscription.scrollIntoViewIfNeeded();
  await checkScreen(page, 'console-subscription');

  await button(subscription, 'Cancel subscription').click();
  await button(dialog, 'Yes, cancel it').click();
  await expect(subscription).toContainText(/Cancelled.*It ends on/);
  await expect(button(subscription, 'Cancel subscription')).toBeHidden();

  await button(page, 'Debit wallet').click();
  await fillIn(dialog, { Amount: '31', Reason: 'Given in error' });
  await button(dialog, 'Take credit').click();
  await expect(dialog.getByRole('alert')).toContainText('The wallet holds $30');
  await checkScreen(page, 'console-debit');
  await field(dialog, 'Amount').fill('25');
  await button(dialog, 'Take credit').click();
  await expect(page.getByText('The balance is now $5.')).toBeVisible();
});
