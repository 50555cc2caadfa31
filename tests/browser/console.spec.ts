import { ok } from '../support/client';
import { PASSWORD, unique } from '../support/marketplace';
import { button, heading, openAsDealer, region } from './support/actions';
import {
  authenticator,
  confirm,
  dialog,
  MARKUP,
  openAsOperator,
  radio,
  row,
} from './support/back-office';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

const NOT_FOUND = 'We are sorry but the page you are looking for does not exist';

const pageOf = (dealer) => `/ops/dealerships/${dealer.id}`;

test('the queue fills by itself, and the operator approves and rejects', async ({
  page,
  market,
}) => {
  const word = unique();
  const first = await market.applicant({ dealershipName: `First ${word} ${MARKUP}` });
  await ok(first.put('/api/v1/account/application', { licenceNumber: 'DLR-40417' }));
  await openAsOperator(page, market, '/ops');
  await page.getByLabel('Search applicants').fill(word);
  await expect(page).toHaveURL(new RegExp(word));
  await expect(row(page, '')).toContainText([MARKUP]);
  await expect(row(page, first.email)).toContainText('DLR-40417');

  const second = await market.applicant({
    dealershipName: `Second ${word}`,
    accountType: 'corporate',
  });
  await expect(row(page, '')).toHaveText([/^First.*Individual/, /^Second.*Group/]);
  const filter = { verificationStatus: 'pending' };
  const waiting = await ok(
    (await market.operator()).get('/api/v1/operator/businesses', { filter }),
  );
  await expect(
    page.getByRole('link', { name: `Queue ${waiting.length}`, exact: true }),
  ).toBeVisible();
  await checkScreen(page, 'ops-queue', { differsOnPhone: true });

  await button(row(page, second.email), 'Approve').click();
  await expect(radio(page, 'Group')).toBeChecked();
  await radio(page, 'Individual').check();
  await checkScreen(page, 'ops-approve');
  await confirm(page, 'Approve');
  expect(await second.currentUser()).toMatchObject({
    verificationStatus: 'approved',
    accountType: 'individual',
  });

  await button(row(page, first.email), 'Reject').click();
  await button(dialog(page), 'Reject').click();
  await expect(dialog(page)).toContainText('Give a reason.');
  await page.getByLabel('Reason').fill('The licence has expired.');
  await confirm(page, 'Reject');
  await expect(heading(page, 'No applicants match')).toBeVisible();
  expect(await first.currentUser()).toMatchObject({
    verificationStatus: 'rejected',
    verificationReason: 'The licence has expired.',
  });
});

test('the operator finds a dealership, changes its terms, blocks and unblocks it', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  const { dealershipName } = dealer.user;
  await openAsOperator(page, market, '/ops/dealerships');
  await expect(row(page, dealer.email)).toContainText('Bypass');
  await checkScreen(page, 'ops-dealerships');
  await page.getByLabel('Search dealerships').fill(dealershipName);
  await expect(row(page, '')).toHaveCount(1);
  await page.getByLabel('Status').selectOption('Blocked');
  await expect(heading(page, 'No dealerships match')).toBeVisible();
  await page.getByLabel('Status').selectOption('Approved');
  await page.getByRole('link', { name: dealershipName }).click();

  await button(page, 'Turn off bypass').click();
  await confirm(page, 'Turn off bypass');
  await expect(page.getByText('Not trading: it has no active subscription.')).toBeVisible();

  await button(page, 'Change type').click();
  await radio(page, 'Group').check();
  await confirm(page, 'Change type');
  await expect(page.getByText('Open for trade.')).toBeVisible();
  expect(await dealer.currentUser()).toMatchObject({ isBypass: false, accountType: 'corporate' });

  await button(page, 'Block').click();
  await page.getByLabel('Reason').fill('Chargebacks');
  await confirm(page, 'Block');
  await expect(region(page, 'Access')).toContainText('Reason: Chargebacks');
  await expect(region(page, 'Activity')).toContainText('Now blocked.');
  await expect(market.logIn(dealer.email)).rejects.toThrow('blocked');
  await checkScreen(page, 'ops-dealership');

  await button(page, 'Unblock').click();
  await confirm(page, 'Unblock');
  await button(page, 'Turn on bypass').click();
  await confirm(page, 'Turn on bypass');
  expect((await market.logIn(dealer.email)).user).toMatchObject({
    verificationStatus: 'approved',
    isBypass: true,
  });
});

test('the dealer sees a support key and its reason, beside the console', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  const reason = `Checking the feed ${MARKUP}`;
  await openAsOperator(page, market, pageOf(dealer));
  await button(page, 'Issue a support key').click();
  await page.getByLabel('Reason').fill(reason);
  await button(page, 'Issue key').click();
  const link = new URL(await dialog(page).getByRole('code').innerText());
  const { user } = await ok(market.openKey(link.searchParams.get('accessKey')));
  expect(user).toMatchObject({ businessId: dealer.id, delegate: { isSupport: true } });

  await openAsDealer(page, dealer, '/settings/keys');
  await expect(row(page, 'Issued by an operator')).toContainText(`Reason: ${reason}`);
  await checkScreen(page, 'keys-support');
  await button(page, 'Logout').click();
  await expect(heading(page, 'Welcome back!')).toBeVisible();

  await page.goto('/ops/audit');
  await expect(row(page, dealer.user.dealershipName).filter({ hasText: reason })).toContainText(
    'operator@demo.test issued a delegate key',
  );
  await checkScreen(page, 'ops-audit');
});

test('the operator resets the two-step login of someone who is locked out', async ({
  page,
  market,
}) => {
  const owner = await market.dealer();
  const member = await market.member(owner, 'sales');
  const twoStep = '/api/v1/account/two-step';
  const { secret } = await ok(member.post(`${twoStep}/setup`, { password: PASSWORD }));
  await ok(member.post(`${twoStep}/confirm`, { otp: authenticator(secret).now() }));

  await openAsOperator(page, market, pageOf(owner));
  const members = region(page, 'Members');
  await expect(members).toContainText('Two-step on');
  await button(members, 'Reset two-step').click();
  await page.getByLabel('Reason').fill('Lost their phone. Confirmed by a call.');
  await confirm(page, 'Reset two-step');
  await expect(members).not.toContainText('Two-step on');
  expect((await market.logIn(member.email)).id).toBe(owner.id);
});

test.describe('in Chicago', () => {
  test.use({ timezoneId: 'America/Chicago' });

  test('the operator makes, edits and deletes an auction in their own time', async ({
    page,
    market,
  }) => {
    const word = unique();
    const title = `Summer ${word} ${MARKUP}`;
    const operator = await market.operator();
    const stored = () => ok(operator.get('/api/v1/operator/auctions', { filter: { q: word } }));
    await openAsOperator(page, market, '/ops/auctions');

    await button(page, 'New auction').click();
    await page.getByLabel('Title').fill(title);
    await page.getByLabel('Starts').fill('2090-07-01T09:00');
    await page.getByLabel('Ends').fill('2090-06-30T17:00');
    await button(page, 'Save').click();
    await expect(dialog(page)).toContainText('The end must be after the start.');
    await checkScreen(page, 'ops-auction-form');
    await page.getByLabel('Ends').fill('2090-07-02T17:00');
    await confirm(page, 'Save');
    await expect(row(page, title)).toContainText(/Upcoming.*Jul 1, 2090, 9:00\sAM/);
    await checkScreen(page, 'ops-auctions');

    await button(row(page, title), 'Edit').click();
    await expect(page.getByLabel('Starts')).toHaveValue('2090-07-01T09:00');
    await page.getByLabel('Ends').fill('2090-12-01T17:00');
    await confirm(page, 'Save');
    expect(await stored()).toMatchObject([
      { title, startsAt: '2090-07-01T14:00:00.000Z', endsAt: '2090-12-01T23:00:00.000Z' },
    ]);

    await button(row(page, title), 'Delete').click();
    await confirm(page, 'Delete');
    await expect(row(page, title)).toHaveCount(0);
    expect(await stored()).toEqual([]);
  });
});

test('each of the console’s addresses opens by itself, and others are a 404', async ({
  page,
  market,
}) => {
  await openAsOperator(page, market, '/ops/login');
  await expect(heading(page, 'Approval queue')).toBeVisible();
  for (const [path, text] of [
    ['/ops/', 'Approval queue'],
    ['/ops/dealerships?filter={"nonsense":1}', 'This filter is not valid'],
    ['/ops/dealerships/malformed', 'We could not find this dealership'],
    ['/ops/auctions/nowhere', NOT_FOUND],
    ['/ops/nowhere', NOT_FOUND],
  ]) {
    await page.goto(path);
    await expect(page.getByRole('main').getByText(text)).toBeVisible();
  }
  await page.getByRole('link', { name: "Let's go back" }).click();
  await expect(page).toHaveURL('/ops');

  await page.goto('/opsimath');
  await expect(heading(page, 'Welcome back!')).toBeVisible();
});

test('a session that ends during a change leads to the login, and claims no success', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  await openAsOperator(page, market, pageOf(dealer));
  await button(page, 'Turn off bypass').click();
  await page.route('**/operator/businesses/*', (route) =>
    route.fulfill({ status: 401, json: { code: 'unauthorized', message: 'Log in again.' } }),
  );
  await confirm(page, 'Turn off bypass');
  await expect(heading(page, 'Log in as an operator')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
