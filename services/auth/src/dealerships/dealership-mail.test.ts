import { decisionMail } from './dealership-mail';

const dealership = (verificationStatus, changes = {}) => ({
  name: 'Harbor',
  accountType: 'individual',
  verificationStatus,
  isBypass: false,
  reason: null,
  subscription: { status: 'pending' },
  ...changes,
});
const [BYPASS, GROUP] = [{ isBypass: true }, { accountType: 'corporate' }];

test.each([
  ['is approved', 'choose a plan', dealership('pending'), dealership('approved')],
  ['is approved', 'list your cars', dealership('pending'), dealership('approved', GROUP)],
  ['is unblocked', 'choose a plan', dealership('blocked'), dealership('approved')],
  ['is being reviewed again', 'We will write', dealership('approved'), dealership('pending')],
  ['was not approved', 'apply again', dealership('pending'), dealership('rejected')],
  ['can now sell', 'list your cars', dealership('pending'), dealership('pending', BYPASS)],
  ['can no longer sell', 'left the shop', dealership('approved', GROUP), dealership('approved')],
])('the owners hear that it %s, and "%s"', (outcome, nextStep, before, after) => {
  expect(decisionMail(before, after)).toMatchObject({
    subject: `Harbor ${outcome}`,
    paragraphs: [`Harbor ${outcome}.`, expect.stringContaining(nextStep)],
    link: { url: '/' },
  });
});

test('a block gives the reason, and no link to a portal that would refuse them', () => {
  const mail = decisionMail(dealership('approved'), dealership('blocked', { reason: 'Fraud.' }));
  expect(mail.paragraphs).toContain('The operator writes: Fraud.');
  expect(mail.link).toBeUndefined();
});

test('a decision that changes nothing for the dealer is not mailed', () => {
  expect(decisionMail(dealership('blocked'), dealership('blocked', BYPASS))).toBeNull();
  expect(decisionMail(dealership('pending'), dealership('pending', GROUP))).toBeNull();
});
