import type Stripe from 'stripe';

/** In Stripe's flexible mode, a change of interval would not start a new period. */
export const CLASSIC = { billing_mode: { type: 'classic' } } as const;

/** For every Checkout. An account with Managed Payments on refuses the first without the second. */
export const CARDS_ONLY = {
  allowed_payment_method_types: ['card'],
  managed_payments: { enabled: false },
} satisfies Stripe.Checkout.SessionCreateParams;
