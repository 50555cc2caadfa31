import { log } from '@forecourt/platform';
import Stripe from 'stripe';
import { explainStripe, unlessRefused } from './stripe-errors';

log.level = 'silent';

const failure = (type, statusCode) =>
  new Stripe.errors[type]({ statusCode, message: 'Stripe says no.' });

test.each([
  ['StripeCardError', 402, 402, 'card_declined'],
  ['StripeIdempotencyError', 400, 409, 'billing_busy'],
  ['StripeAPIError', 409, 409, 'billing_busy'],
  ['StripeInvalidRequestError', 400, 409, 'stripe_refused'],
  // Not a 401, which would log the dealer out.
  ['StripeAuthenticationError', 401, 503, 'stripe_unavailable'],
  ['StripeRateLimitError', 429, 503, 'stripe_unavailable'],
  ['StripeConnectionError', undefined, 503, 'stripe_unavailable'],
])('a %s with status %s becomes %i %s', (type, statusCode, status, code) => {
  const explained = explainStripe(failure(type, statusCode));
  expect(explained).toMatchObject({ status, code });
  expect(explained.message.includes('Stripe says no.')).toBe(code === 'card_declined');
});

test('an error of our own is passed on', () => {
  const error = new TypeError('A bug');
  expect(explainStripe(error)).toBe(error);
});

test('only a refusal counts as a step that was overtaken', async () => {
  expect(await unlessRefused(Promise.resolve({}))).toBe(true);
  expect(await unlessRefused(Promise.reject(failure('StripeInvalidRequestError', 400)))).toBe(
    false,
  );
  await expect(unlessRefused(Promise.reject(failure('StripeAPIError', 500)))).rejects.toThrow();
});
