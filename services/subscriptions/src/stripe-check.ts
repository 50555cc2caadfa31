import { PLAN_MARK, formatCount } from '@forecourt/contracts';
import {
  PROCESS_SETTINGS,
  StartupError,
  readSettings,
  type ServiceConfig,
} from '@forecourt/platform';
import Stripe from 'stripe';
import { CARDS_ONLY, CLASSIC } from './checkout/session-terms';
import { pricesOnOffer } from './plans/plans.service';
import { BILLING_SETTINGS, checkSettings, type BillingSettings } from './settings';
import { StripeApi } from './stripe/stripe-api';

/** For `forecourt doctor`. Returns what it found, or throws a `StartupError` with the remedy. */
export async function checkStripe(environment: NodeJS.ProcessEnv): Promise<string> {
  const { FORECOURT_MODE } = PROCESS_SETTINGS;
  const settings = readSettings({ FORECOURT_MODE, ...BILLING_SETTINGS }, environment);
  checkSettings(settings);
  const stripe = new StripeApi({ settings } as ServiceConfig<BillingSettings>);
  if (stripe.mode === 'off') return 'No payments are taken, as STRIPE_SECRET_KEY is not set.';

  const plans = await pricesOnOffer(stripe).catch(explain('read prices'));
  const [first] = plans;
  if (!first) {
    throw new StartupError(
      `No monthly or yearly price in ${stripe.currency} is on offer. Run "forecourt create-plans", or give a product of yours the metadata ${PLAN_MARK}=true.`,
    );
  }
  if (!settings.STRIPE_WEBHOOK_SECRET) {
    throw new StartupError(
      "STRIPE_WEBHOOK_SECRET is missing: set it to the webhook endpoint's signing secret.",
    );
  }
  await Promise.all([
    tryCheckout(stripe, first.price.id).catch(explain('open and expire a Checkout')),
    stripe.v1.charges.list({ limit: 1 }).catch(explain('read charges')),
    stripe.v1.disputes.list({ limit: 1 }).catch(explain('read disputes')),
  ]);
  return `The ${stripe.mode} key is accepted, with ${formatCount(plans.length, 'plan')} on offer and a webhook secret. A Checkout opens.`;
}

/** As a dealer's would be, but for no customer. Nobody sees the page, so it leads nowhere. */
async function tryCheckout({ v1 }: StripeApi, price: string): Promise<void> {
  const { id } = await v1.checkout.sessions.create({
    ...CARDS_ONLY,
    mode: 'subscription',
    line_items: [{ price, quantity: 1 }],
    subscription_data: CLASSIC,
    metadata: { purpose: 'doctor' },
    success_url: 'https://example.com/',
    cancel_url: 'https://example.com/',
  });
  await v1.checkout.sessions.expire(id);
}

/** In our own words where Stripe's would quote part of the key. */
const explain =
  (action: string) =>
  (error: unknown): never => {
    if (!(error instanceof Stripe.errors.StripeError)) throw error;
    if (error.statusCode === 401) {
      throw new StartupError("The key is refused. Copy STRIPE_SECRET_KEY from Stripe's dashboard.");
    }
    if (error.statusCode === 403) {
      throw new StartupError(`The key may not ${action}. Widen what STRIPE_SECRET_KEY may do.`);
    }
    if (error.statusCode === 400)
      throw new StartupError(`Stripe will not ${action}: ${error.message}`);
    throw new StartupError(
      `No usable answer (${error.type}). Let this machine reach api.stripe.com on port 443.`,
    );
  };
