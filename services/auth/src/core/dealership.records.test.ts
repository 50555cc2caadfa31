import { changedFields, closedGateOf, shareGroup } from './dealership.records';

const dealership = (changes = {}) => ({
  name: 'Harbor Motors',
  groupId: null,
  location: { latitude: 39.5, longitude: -119.8 },
  contactEmail: 'sales@example.test',
  accountType: 'individual',
  verificationStatus: 'approved',
  isBypass: false,
  subscription: { status: 'active' },
  ...changes,
});

test("the gate follows the copy of the subscription's status", () => {
  expect(closedGateOf(dealership())).toBeNull();
  expect(closedGateOf(dealership({ subscription: { status: 'past_due' } }))).toBe('subscription');
});

test('two dealerships without a group share none', () => {
  expect(shareGroup(dealership(), dealership())).toBe(false);
  expect(shareGroup(dealership({ groupId: 'a' }), dealership({ groupId: 'b' }))).toBe(false);
  expect(shareGroup(dealership({ groupId: 'a' }), dealership({ groupId: 'a' }))).toBe(true);
});

test('a value that is absent or the same is no change, and null is one', () => {
  const wanted = {
    name: undefined,
    location: { latitude: 39.5, longitude: -119.8 },
    contactEmail: null,
  };
  expect(changedFields(dealership(), wanted)).toStrictEqual({ contactEmail: null });
});
