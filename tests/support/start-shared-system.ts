import { trustTestCertificates } from './certificates';
import { System } from './system';

/** One real system serves all API tests. Each test makes its own dealership in it. */
export default async function startSharedSystem() {
  // Set by `npm run test:stripe`. Stripe's webhooks cannot reach loopback, so its events are polled.
  const key = process.env.SCENARIOS_STRIPE_KEY;
  const system = await System.start({
    // As a newcomer's first start does, and with the Stripe account that is given.
    seedsItself: true,
    settings: {
      ...trustTestCertificates(),
      ...(key && { STRIPE_SECRET_KEY: key, BILLING_RECONCILE_SECONDS: '2' }),
    },
  });
  system.share();
  globalThis.sharedSystem = system;
}
