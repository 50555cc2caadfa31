import { closedGate } from './access';

test.each([
  ['individual', 'approved', 'active', false, null],
  ['individual', 'approved', 'trialing', false, null],
  ['individual', 'approved', 'pending', false, 'subscription'],
  ['individual', 'approved', 'past_due', false, 'subscription'],
  ['individual', 'approved', 'a status that Stripe adds one day', false, 'subscription'],
  ['individual', 'pending', 'active', false, 'approval'],
  ['individual', 'rejected', 'active', false, 'approval'],
  ['individual', 'pending', 'canceled', true, null],
  ['individual', 'blocked', 'active', true, 'blocked'],
  ['corporate', 'approved', 'canceled', false, null],
  ['corporate', 'pending', 'active', false, 'approval'],
])(
  '%s, %s, %s, bypass %s: %s',
  (accountType, verificationStatus, subscriptionStatus, isBypass, gate) => {
    expect(closedGate({ accountType, verificationStatus, subscriptionStatus, isBypass })).toBe(
      gate,
    );
  },
);
