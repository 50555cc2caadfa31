import type Stripe from 'stripe';

/** A refusal in Stripe's form, which the SDK turns into its own error classes. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly detail: Stripe.StripeRawError & { message: string },
  ) {
    super(detail.message);
  }
}

export const invalidRequest = (message: string, param?: string, code?: string) =>
  new Refusal(400, { type: 'invalid_request_error', message, param, code });

export const missing = (kind: string, id: string) =>
  new Refusal(404, {
    type: 'invalid_request_error',
    code: 'resource_missing',
    message: `No such ${kind}: '${id}'`,
  });

export const declined = () =>
  new Refusal(402, {
    type: 'card_error',
    code: 'card_declined',
    message: 'Your card was declined.',
  });
