import { ok } from '../support/client';
import { PASSWORD, signUpBody } from '../support/marketplace';
import { market } from '../support/shared';

const CONFIRM = /^Confirm your address/;
const NEW_PASSWORD = 'a newer password';

const follow = (token) =>
  market.visitor.post('/api/v1/account/email-confirmations/confirm', { token });
const inQueue = async ({ id }) =>
  ok((await market.operator()).get(`/api/v1/operator/businesses/${id}`));
async function questionAtReset(email) {
  const { resetToken, code: otp } = await market.beginReset(email);
  return ok(market.visitor.post('/business/auth/verify-email', { otp, resetToken }));
}

test('sign-up mails a link, and the queue shows whether it was followed', async () => {
  const applicant = await market.applicant();
  expect([applicant.user, await inQueue(applicant)]).toMatchObject([
    { isEmailConfirmed: false },
    { isEmailConfirmed: false },
  ]);
  const token = await market.linkToken(applicant.email, CONFIRM);
  expect((await follow(token.slice(0, -2))).status).toBe(404);

  await ok(follow(token));
  await ok(follow(token));
  expect((await inQueue(applicant)).isEmailConfirmed).toBe(true);
  expect(await applicant.activity({ action: 'person.email_confirmed' })).toHaveLength(1);
  expect((await applicant.post('/api/v1/account/email-confirmations')).status).toBe(409);
});

test('the link can be sent again, five times a day', async () => {
  const applicant = await market.applicant();
  await market.mailAbout(applicant.email, CONFIRM);
  const resend = async () => (await applicant.post('/api/v1/account/email-confirmations')).status;
  const statuses = await Promise.all(Array.from({ length: 6 }, resend));
  expect(statuses.sort()).toEqual([200, 200, 200, 200, 200, 429]);
  const { text } = await market.mailAbout(applicant.email, CONFIRM, 1);
  expect((await follow(/#(\w+)/.exec(text)[1])).status).toBe(200);
});

test("the real owner leaves a stranger's dealership behind, and signs up their own", async () => {
  const stranger = await market.dealer({ fullName: 'A Stranger' });
  const { email, user } = stranger;
  const colleague = await market.member(stranger, 'manager');
  // As a mail scanner would.
  await ok(follow(await market.linkToken(email, CONFIRM)));
  expect((await questionAtReset(email)).unprovedDealerships).toEqual([user.dealershipName]);

  await market.resetPassword(email, NEW_PASSWORD, { keepDealerships: false });

  await expect(market.logIn(email, NEW_PASSWORD)).rejects.toThrow('no_dealership');
  await expect(market.logIn(colleague.email)).rejects.toThrow('blocked');
  expect(await inQueue(stranger)).toMatchObject({ verificationStatus: 'blocked', email: '' });
  await market.mailAbout('operator@demo.test', `${user.dealershipName} has no owner`);
  expect((await market.mailAbout(email, /password was changed/)).text).toContain(
    user.dealershipName,
  );

  const signUp = (password) =>
    market.visitor.post('/business/auth/v2/sign-up', signUpBody({ email, password }));
  expect((await signUp(PASSWORD)).status).toBe(401);
  const own = (await ok(signUp(NEW_PASSWORD))).user;
  expect(own).toMatchObject({ fullName: 'Test Dealer', businesses: [], isEmailConfirmed: true });
  expect(own._id).not.toBe(stranger.id);
});

test('a dealership with another owner goes on without that login', async () => {
  const stranger = await market.dealer();
  const partner = await market.member(stranger, 'owner');
  await market.resetPassword(stranger.email, NEW_PASSWORD, { keepDealerships: false });
  expect(await ok(partner.get('/api/v1/members'))).toMatchObject([{ email: partner.email }]);
});

test('the operator gives back a dealership that was disowned by mistake', async () => {
  const dealer = await market.dealer();
  await market.resetPassword(dealer.email, NEW_PASSWORD, { keepDealerships: false });
  await expect(market.logIn(dealer.email, NEW_PASSWORD)).rejects.toThrow('no_dealership');
  await market.review(dealer, { verificationStatus: 'approved' });
  expect((await market.logIn(dealer.email, NEW_PASSWORD)).user).toMatchObject({
    _id: dealer.id,
    role: 'owner',
  });
});

test('a proved address is asked nothing, and cannot lose its dealership', async () => {
  const { id, email } = await market.dealer();
  await market.resetPassword(email, NEW_PASSWORD, { keepDealerships: true });
  expect((await questionAtReset(email)).unprovedDealerships).toEqual([]);
  await market.resetPassword(email, PASSWORD, { keepDealerships: false });
  expect((await market.logIn(email)).id).toBe(id);
});
