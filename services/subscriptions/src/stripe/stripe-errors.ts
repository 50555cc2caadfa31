import { STRIPE_SLOW } from '@forecourt/contracts';
import { AppError, conflict, log } from '@forecourt/platform';
import Stripe from 'stripe';

const { StripeCardError, StripeError, StripeIdempotencyError, StripeInvalidRequestError } =
  Stripe.errors;

const stripeUnavailable = (message: string) => new AppError(503, 'stripe_unavailable', message);

export const tooSlow = () =>
  new AppError(
    503,
    STRIPE_SLOW,
    'Stripe, our payment provider, is slow to answer. This may still go through, and trying again will not do it twice.',
  );

const isDeclined = (error: unknown) => error instanceof StripeCardError;

export const isRefused = (error: unknown) => error instanceof StripeInvalidRequestError;

/** Whether Stripe would replay this failure for a day, to any call with the same idempotency key. */
export const isFinalFailure = (error: unknown) =>
  error instanceof StripeError && error.statusCode !== undefined && error.statusCode !== 409;

/** For a step that something else may have overtaken. */
export function ignoreRefusal(error: unknown): void {
  if (!isRefused(error)) throw error;
}

/** For such a step too. Returns whether it was carried out. */
export async function unlessRefused(call: Promise<unknown>): Promise<boolean> {
  return (await call.catch(ignoreRefusal)) !== undefined;
}

/** For a charge whose failure shows on its invoice. */
export function ignoreDecline(error: unknown): void {
  if (!isDeclined(error)) throw error;
}

/** Turns a Stripe error into a message for the dealer. Any other error is passed on. */
export function explainStripe(err: unknown): unknown {
  if (!(err instanceof StripeError)) return err;
  if (isDeclined(err))
    return new AppError(402, 'card_declined', `${err.message} Try another card.`);

  // Not the whole error, which repeats the request's customer and card.
  const { type, code, statusCode: status, message: reason, requestId: stripeRequestId } = err;
  log.warn({ type, code, status, reason, stripeRequestId }, 'A call to Stripe failed');
  if (err instanceof StripeIdempotencyError || status === 409) {
    return conflict(
      'billing_busy',
      'An earlier request was still under way. Look again, then retry.',
    );
  }
  if (status === 401 || status === 403) {
    return stripeUnavailable(
      'Stripe does not accept this marketplace’s key. Its operator has to renew STRIPE_SECRET_KEY, or widen its permissions.',
    );
  }
  if (isRefused(err)) {
    return conflict(
      'stripe_refused',
      'Stripe refused this. Reload the page and try again, or tell the operator.',
    );
  }
  return stripeUnavailable(
    'Stripe, our payment provider, is not answering. Try again in a few minutes.',
  );
}
