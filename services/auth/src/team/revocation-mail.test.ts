import { mailToOwner, mailToPerson } from './revocation-mail';

const NOTHING = { dealershipName: 'North', apiKeys: [], delegateKeys: [], invitations: [] };
const SOME = {
  ...NOTHING,
  dealershipName: 'South',
  apiKeys: ['Website'],
  integrations: { webhookHosts: ['crm.example.test'], hadPushUrl: true, hadSync: true },
};
const LIST = [
  'API key revoked: Website',
  'Webhook turned off: crm.example.test',
  "The feed's push URL was revoked.",
  expect.stringContaining('sync was turned off'),
  expect.stringContaining('issue it again'),
];
const notice = { to: 'a@example.test', subject: 'Changed', paragraphs: ['It was changed.'] };

test('the person gets a list only for the dealerships where something was revoked', () => {
  expect(mailToPerson(notice, [NOTHING])).toEqual(notice);
  expect(mailToPerson(notice, [NOTHING, SOME]).paragraphs).toEqual([
    'It was changed.',
    'What your login set up at South has ended:',
    ...LIST,
  ]);
});

test('an owner is mailed only if something was revoked', () => {
  expect(mailToOwner('Sam', 'Sam has left.', NOTHING)).toBeNull();
  expect(mailToOwner('Sam', 'Sam has left.', SOME).paragraphs).toEqual([
    'What Sam set up at South has ended. Sam has left.',
    ...LIST,
  ]);
});
