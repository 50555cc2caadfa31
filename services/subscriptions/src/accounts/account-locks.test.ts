import Stripe from 'stripe';
import { AccountLock } from './account-locks';

test.each([
  ['a decline', 402, 'account:1:invoice'],
  ["an error of Stripe's own", 500, 'account:1:invoice'],
  ['a call that is still in flight', 409, 'account:0:invoice'],
  ['no answer', undefined, 'account:0:invoice'],
])('after %s (%s), the next try has the key %s', async (_what, statusCode, nextKey) => {
  const record = { _id: 'account' };
  const lock = new AccountLock({ record, save: async (changes) => Object.assign(record, changes) });
  const error = new Stripe.errors.StripeError({ statusCode });

  await expect(lock.idempotent('invoice', () => Promise.reject(error))).rejects.toBe(error);
  expect(await lock.idempotent('invoice', async ({ idempotencyKey }) => idempotencyKey)).toBe(
    nextKey,
  );
});
