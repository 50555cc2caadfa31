import { MIGRATIONS } from '../../services/auth/src/migrations';
import { ok } from '../support/client';
import { dealershipDetails, unique } from '../support/marketplace';
import { market, system } from '../support/shared';

const newGroup = () => market.dealer({ accountType: 'corporate' });
const add = (group, details) => group.post('/api/business/v2/create', details);
const remove = (owner, { id }) => owner.delete(`/api/v1/account/dealerships/${id}`);
const outcomeOf = ({ status, error }) => `${status} ${error?.code}`;
const othersOf = async (group) => (await group.currentUser()).businesses.map(({ _id }) => _id);

test('adding a dealership again answers the one that is waiting', async () => {
  const [group, details] = [await newGroup(), dealershipDetails()];
  const answers = await Promise.all([1, 2, 3].map(() => ok(add(group, details))));
  expect(await othersOf(group)).toEqual([answers[0].user._id]);
  expect(new Set(answers.map(({ user }) => user._id)).size).toBe(1);

  const edited = await add(group, { ...details, phoneNumber: '+17025550111' });
  expect(outcomeOf(edited)).toBe('409 dealership_exists');
  await ok(add(group, { ...details, dealershipAddress: '2 Other Road' }));
  expect(await othersOf(group)).toHaveLength(2);
});

test('an owner removes a pending or a rejected dealership, which leaves the queue', async () => {
  const group = await newGroup();
  const [pending, rejected] = [await group.addDealership(), await group.addDealership()];
  await market.review(rejected, { verificationStatus: 'rejected' });
  expect(outcomeOf(await remove(pending, pending))).toBe('409 dealership_in_use');

  await ok(remove(group, pending));
  expect(await ok(remove(group, rejected))).toMatchObject({ _id: group.id, businesses: [] });

  const operator = await market.operator();
  const filter = { id: [pending.id, rejected.id] };
  expect(await ok(operator.get('/api/v1/operator/businesses', { filter }))).toEqual([]);
  expect((await pending.post('/business/auth/check-auth-status')).status).toBe(401);
  expect(await group.activity({ action: 'dealership.removed' })).toHaveLength(2);
});

test("a dealership that was ever admitted stays, and so does someone else's", async () => {
  const group = await newGroup();
  const [once, pending] = [await group.addDealership(), await group.addDealership()];
  await market.review(once, { verificationStatus: 'approved' });
  await market.review(once, { verificationStatus: 'pending' });

  expect([
    outcomeOf(await remove(group, once)),
    outcomeOf(await remove(await market.member(group, 'owner'), pending)),
    outcomeOf(await remove(await newGroup(), pending)),
  ]).toEqual(['409 dealership_admitted', '404 not_found', '404 not_found']);
  expect(await othersOf(group)).toEqual([once.id, pending.id]);
});

test('the migration finds the dealerships that were admitted before it', () =>
  system.withDatabase(`test_${unique()}`, async (db) => {
    const dealerships = db.collection('dealerships');
    await dealerships.insertMany([
      { _id: 'approved', verificationStatus: 'approved' },
      { _id: 'bypassed', verificationStatus: 'pending', isBypass: true },
      { _id: 'demoted', verificationStatus: 'pending' },
      { _id: 'duplicate', verificationStatus: 'rejected' },
    ]);
    await db.collection('auditEvents').insertMany([
      { businessId: 'demoted', action: 'dealership.reviewed', detail: 'Now approved.' },
      { businessId: 'duplicate', action: 'dealership.reviewed', detail: 'Now rejected.' },
    ]);
    await MIGRATIONS.find(({ summary }) => summary.includes('admitted')).up(db);
    expect(await dealerships.distinct('_id', { wasAdmitted: true })).toEqual([
      'approved',
      'bypassed',
      'demoted',
    ]);
  }));
