import { formatCount } from '@forecourt/contracts';
import {
  PROCESS_SETTINGS,
  StartupError,
  readSettings,
  type ServiceConfig,
} from '@forecourt/platform';
import Stripe from 'stripe';
import { pricesOnOffer } from './plans/plans.service';
import { BILLING_SETTINGS, checkSettings, type BillingSettings } from './settings';
import { StripeApi } from './stripe/stripe-api';

/** For `forecourt doctor`. Answers what it found, or throws a `StartupError` with the remedy. */
export async function checkStripe(environment: NodeJS.ProcessEnv): Promise<string> {
  const { FORECOURT_MODE } = PROCESS_SETTINGS;
  const settings = readSettings({ FORECOURT_MODE, ...BILLING_SETTINGS }, environment);
  checkSettings(settings);
  const stripe = new StripeApi({ settings } as ServiceConfig<BillingSettings>);
  if (stripe.mode === 'off') return 'No payments are taken, as STRIPE_SECRET_KEY is not set.';

  const plans = await pricesOnOffer(stripe).catch(explain);
  if (plans.length === 0) {
    throw new StartupError(
      `No monthly or yearly price in ${stripe.currency} is on offer. Run "forecourt create-plans".`,
    );
  }
  if (!settings.STRIPE_WEBHOOK_SECRET) {
    throw new StartupError(
      "STRIPE_WEBHOOK_SECRET is missing: set it to the webhook endpoint's signing secret.",
    );
  }
  return `The ${stripe.mode} key is accepted, with ${formatCount(plans.length, 'plan')} on offer and a webhook secret.`;
}

/** In our own words, because Stripe's quote part of the key. */
function explain(error: unknown): never {
  if (!(error instanceof Stripe.errors.StripeError)) throw error;
  if (error.statusCode === 401) {
    throw new StartupError("The key is refused. Copy STRIPE_SECRET_KEY from Stripe's dashboard.");
  }
  if (error.statusCode === 403) {
    throw new StartupError('The key may not read prices. Widen what STRIPE_SECRET_KEY may do.');
  }
  throw new StartupError(
    `No usable answer (${error.type}). Let this machine reach api.stripe.com on port 443.`,
  );
}
