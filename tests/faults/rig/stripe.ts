import { join } from 'node:path';
import { StripeSandbox } from '../../../packages/stripe-sandbox/src';
import { completeSession } from '../../../packages/stripe-sandbox/src/checkout';
import { CARDS } from '../../support/billing';
import { StripeLink } from '../../support/stripe-link';

const KEYS = { STRIPE_SECRET_KEY: 'sk_test_faults', STRIPE_WEBHOOK_SECRET: 'whsec_faults' };

/** The sandbox, behind a line that can be cut. It outlives the marketplace, as Stripe would. */
export async function startStripe(folder, publicUrl) {
  const sandbox = new StripeSandbox({
    file: join(folder, 'stripe.json'),
    secretKey: KEYS.STRIPE_SECRET_KEY,
    pagesUrl: `${publicUrl}/unused`,
  });
  const link = new StripeLink(await sandbox.listen());
  const secret = KEYS.STRIPE_WEBHOOK_SECRET;
  sandbox.sendWebhooksTo({ url: `${publicUrl}/webhooks/stripe`, secret });

  return {
    // Production mode refuses the sandbox.
    settings: { ...KEYS, STRIPE_SANDBOX_URL: await link.listen(), FORECOURT_MODE: 'local' },
    link,
    pay: ({ url }) => completeSession(sandbox.store, url.split('/').at(-1), CARDS.good),
    balanceChanges: () => sandbox.store.all('customer_balance_transaction'),
    async close() {
      link.close();
      await sandbox.close();
    },
  };
}
