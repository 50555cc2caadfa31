import { Client, ok } from '../support/client';
import { eventually } from '../support/eventually';
import { PASSWORD, dealershipDetails, unique, uniqueEmail } from '../support/marketplace';
import { newOperatorEmail } from '../support/operators';
import { market, system } from '../support/shared';
import { FORECOURT, launch } from '../support/system';

const businesses = async (filter) =>
  ok((await market.operator()).get('/api/v1/operator/businesses', { filter }));
const check = async (dealer) => (await dealer.post('/business/auth/check-auth-status')).status;
const mailsToOperator = async ({ user }) =>
  (await market.mailTo('operator@demo.test')).filter(({ subject }) =>
    subject.startsWith(user.dealershipName),
  );
const decisionsMailedTo = async (email) =>
  (await market.mailTo(email)).filter(({ subject }) => !subject.startsWith('Confirm your address'));

test('the operator is mailed about each applicant, an added dealership too', async () => {
  const group = await market.dealer({ accountType: 'corporate' });
  for (const { user } of [group, await group.addDealership()]) {
    const { text } = await market.mailAbout(
      'operator@demo.test',
      `${user.dealershipName} is waiting for approval`,
    );
    expect(text).toContain(group.email);
  }
});

test('a rejected applicant reads the reason, and applies again with a licence number', async () => {
  const applicant = await market.applicant();
  const apply = (licenceNumber) => applicant.put('/api/v1/account/application', { licenceNumber });
  await market.review(applicant, { verificationStatus: 'rejected', reason: 'No <b>licence</b>.' });

  const { html } = await market.mailAbout(applicant.email, /was not approved$/);
  expect(html).toContain('No &lt;b&gt;licence&lt;/b&gt;.');
  expect((await market.logIn(applicant.email)).user).toMatchObject({
    verificationStatus: 'rejected',
    verificationReason: 'No <b>licence</b>.',
  });

  await ok(apply('DLR-1'));
  expect(await businesses({ id: applicant.id })).toMatchObject([
    { verificationStatus: 'pending', reason: null, licenceNumber: 'DLR-1' },
  ]);
  await eventually(async () =>
    (await mailsToOperator(applicant)).some(({ text }) => text.includes('DLR-1')),
  );

  await market.review(applicant, { verificationStatus: 'approved' });
  expect((await apply('DLR-2')).status).toBe(409);
});

test('each decision is mailed once, however often it is sent', async () => {
  const applicant = await market.applicant();
  const { email, user } = applicant;
  const decide = async (verificationStatus, subject) => {
    await Promise.all([1, 2].map(() => market.review(applicant, { verificationStatus })));
    return market.mailAbout(email, `${user.dealershipName} ${subject}`);
  };
  expect((await decide('approved', 'is approved')).text).toContain('choose a plan');
  await decide('blocked', 'is blocked');
  await decide('approved', 'is unblocked');
  expect(await decisionsMailedTo(email)).toHaveLength(3);
});

test('a bypass is mailed when it opens or closes the gate', async () => {
  const applicant = await market.applicant();
  await market.review(applicant, { isBypass: true });
  await market.mailAbout(applicant.email, /can now sell$/);
  await market.review(applicant, { accountType: 'corporate' });
  await market.review(applicant, { isBypass: false });
  await market.mailAbout(applicant.email, /can no longer sell$/);
  expect(await decisionsMailedTo(applicant.email)).toHaveLength(2);
});

test("a decision made on an old page does not undo another operator's block", async () => {
  const applicant = await market.applicant();
  await market.review(applicant, { verificationStatus: 'blocked', seenStatus: 'pending' });
  await expect(
    market.review(applicant, { verificationStatus: 'approved', seenStatus: 'pending' }),
  ).rejects.toThrow('status_changed');
});

test('a PUT changes only what it names', async () => {
  const { id } = await market.applicant();
  const [before] = await businesses({ id });
  await market.review({ id }, { verificationStatus: 'rejected', reason: 'No licence.' });
  expect(await market.review({ id }, { isBypass: true, dealershipName: 'Ignored' })).toEqual({
    ...before,
    verificationStatus: 'rejected',
    reason: 'No licence.',
    isBypass: true,
  });
});

test('unblocking revives no session, and a block leaves the rest of a group alone', async () => {
  const first = await market.dealer({ accountType: 'corporate' });
  const second = await first.addDealership();
  const colleague = await market.member(first, 'sales');
  const delegate = await market.delegate(first);

  await market.review(first, { verificationStatus: 'blocked' });
  await expect(market.logIn(colleague.email)).rejects.toThrow('"blocked"');
  expect((await second.currentUser()).businesses).toEqual([]);

  await market.review(first, { verificationStatus: 'approved' });
  expect([await check(first), await check(colleague), await check(second)]).toEqual([
    401, 401, 200,
  ]);
  expect(await check(delegate)).toBe(401);
  expect(await check(await market.logIn(colleague.email))).toBe(200);
});

test("the account's type decides whether it can add dealerships", async () => {
  const dealer = await market.dealer();
  const add = async () =>
    (await dealer.post('/api/business/v2/create', dealershipDetails())).status;
  expect(await market.review(dealer, { accountType: 'corporate' })).toMatchObject({
    groupName: dealer.user.dealershipName,
  });
  expect(await add()).toBe(201);

  expect(await market.review(dealer, { accountType: 'individual' })).toMatchObject({
    groupName: null,
  });
  expect(await add()).toBe(403);
  expect((await dealer.currentUser()).businesses).toMatchObject([{ inSameGroup: false }]);
});

test('search finds a dealership by its name or a member, and takes the text literally', async () => {
  const word = unique();
  const { id, email } = await market.applicant({ dealershipName: `A+ (${word}) Cars` });
  for (const q of [`a+ (${word.toUpperCase()}`, email])
    expect(await businesses({ q })).toMatchObject([{ id }]);
  expect(await businesses({ q: `.*${word}` })).toEqual([]);
  expect(await businesses({ q: word, accountType: 'corporate' })).toEqual([]);
});

describe('forecourt create-operator', () => {
  const create = async (email, dataDir = system.dataDir) => {
    const run = launch([...FORECOURT, 'create-operator', email], { FORECOURT_DATA_DIR: dataDir });
    return { code: await run.exited, lastLine: run.output.trim().split('\n').pop() };
  };

  test('makes an operator who can log in, change the password and log out', async () => {
    const email = newOperatorEmail();
    const { lastLine: password } = await create(email);
    const { token } = await ok(
      market.visitor.post('/api/v1/operator/sessions', { email, password }),
    );
    const operator = new Client(market.url, token);

    await ok(
      operator.put('/api/v1/operator/account/password', {
        currentPassword: password,
        password: PASSWORD,
      }),
    );
    expect(await ok(operator.get('/api/v1/operator/account'))).toMatchObject({ email });
    await ok(operator.delete('/api/v1/operator/sessions/current'));
    expect((await operator.get('/api/v1/operator/account')).status).toBe(401);
    expect(await create(email)).toEqual({
      code: 1,
      lastLine: 'An operator with this email already exists.',
    });
  });

  test('says what to do when nothing is running', async () => {
    expect(await create(uniqueEmail(), `${system.dataDir}/none`)).toEqual({
      code: 1,
      lastLine: expect.stringContaining('local mode is not running'),
    });
  });
});
