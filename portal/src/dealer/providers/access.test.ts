import { permissionsOf } from '@forecourt/contracts';
import { hasAccess } from './access';

const userWith = (grant, changes = {}) => ({
  accountType: 'individual',
  verificationStatus: 'approved',
  isBypass: false,
  subscriptionMeta: { status: 'active' },
  permissions: permissionsOf(grant),
  ...changes,
});

test('a role has the actions that its permissions allow', () => {
  const sales = userWith('sales');
  expect(hasAccess(sales, 'vehicles', 'list')).toBe(true);
  expect(hasAccess(sales, 'vehicles', 'show')).toBe(true);
  expect(hasAccess(sales, 'vehicles', 'edit')).toBe(false);
  expect(hasAccess(userWith('vehicleKey'), 'vehicles', 'edit')).toBe(true);
  expect(hasAccess(userWith('vehicleKey'), 'vehicles', 'create')).toBe(false);
});

test('whatever has no rule is denied, even to an owner', () => {
  const owner = userWith('owner');
  expect(hasAccess(owner, 'unknown', 'list')).toBe(false);
  expect(hasAccess(owner, 'vehicles', 'unknown')).toBe(false);
  expect(hasAccess(owner, 'vehicles', 'constructor')).toBe(false);
});

test('a nested resource has the rules of its parent', () => {
  expect(hasAccess(userWith('inventory'), 'feed-runs/1/entries', 'list')).toBe(true);
  expect(hasAccess(userWith('sales'), 'feed-runs/1/entries', 'list')).toBe(false);
});

test('a closed gate leaves settings and billing open, and nothing to trade with', () => {
  const unpaid = userWith('owner', { subscriptionMeta: { status: 'past_due' } });
  expect(hasAccess(unpaid, 'members', 'list')).toBe(true);
  expect(hasAccess(unpaid, 'invoices', 'list')).toBe(true);
  expect(hasAccess(unpaid, 'offers', 'list')).toBe(false);
  expect(hasAccess(unpaid, 'dealerships', 'create')).toBe(false);
});
