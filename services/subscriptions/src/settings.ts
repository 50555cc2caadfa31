import { DEFAULT_CURRENCY, LOCALE } from '@forecourt/contracts';
import {
  StartupError,
  httpOrigin,
  log,
  textMatching,
  wholeNumberFromOne,
  type ServiceSettings,
} from '@forecourt/platform';
import { makeExactValidator, type CleanedEnv } from 'envalid';

/** Amounts are kept in hundredths, which rules out a currency such as the yen. */
const currencyWithCents = makeExactValidator<string>((value) => {
  const currency = value.toUpperCase();
  const { maximumFractionDigits } = new Intl.NumberFormat(LOCALE, {
    style: 'currency',
    currency,
  }).resolvedOptions();
  if (maximumFractionDigits !== 2 || !Intl.supportedValuesOf('currency').includes(currency))
    throw new Error('No cents');
  return currency;
});

/** None is required: without a key the service runs, and takes no payments. */
export const BILLING_SETTINGS = {
  STRIPE_SECRET_KEY: textMatching(/^[sr]k_(test|live)_\w+$/)({
    default: undefined,
    desc: "Stripe's secret key, which begins sk_ or rk_",
  }),
  STRIPE_WEBHOOK_SECRET: textMatching(/^whsec_\S+$/)({
    default: undefined,
    desc: "the webhook endpoint's signing secret, which begins whsec_",
  }),
  STRIPE_PUBLISHABLE_KEY: textMatching(/^pk_(test|live)_\w+$/)({
    default: undefined,
    desc: "Stripe's publishable key, which begins pk_",
  }),
  STRIPE_SANDBOX_URL: httpOrigin({ default: undefined, desc: "local mode's payment sandbox" }),
  BILLING_CURRENCY: currencyWithCents({
    default: DEFAULT_CURRENCY,
    desc: 'the code of a currency with two decimals, such as USD',
  }),
  // Stripe allows a quiet account 10,000 reads in 30 days, and this spends 2,880 of them.
  BILLING_RECONCILE_SECONDS: wholeNumberFromOne({
    default: 900,
    desc: 'a whole number of seconds',
  }),
};

export type BillingSettings = CleanedEnv<typeof BILLING_SETTINGS>;

export function checkSettings(
  settings: Pick<ServiceSettings, 'FORECOURT_MODE'> & Partial<BillingSettings>,
): void {
  const isProduction = settings.FORECOURT_MODE === 'production';
  if (settings.STRIPE_SANDBOX_URL && isProduction) {
    throw new StartupError('The sandbox lets anyone pay with nothing. Unset STRIPE_SANDBOX_URL.');
  }
  if (!settings.STRIPE_SECRET_KEY) {
    log.warn('No payments are taken. Set STRIPE_SECRET_KEY to take them.');
  } else if (!settings.STRIPE_WEBHOOK_SECRET) {
    if (isProduction) {
      throw new StartupError(
        "STRIPE_WEBHOOK_SECRET is missing: set it to the webhook endpoint's signing secret.",
      );
    }
    log.warn('Without STRIPE_WEBHOOK_SECRET, changes at Stripe show only when reconciled.');
  }
}
