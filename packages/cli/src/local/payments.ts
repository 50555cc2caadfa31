import { SANDBOX_PATH, STRIPE_WEBHOOK_PATH } from '@forecourt/contracts';
import { StripeSandbox } from '@forecourt/stripe-sandbox';
import { createHmac } from 'node:crypto';
import type { DataFolder } from './data-folder';
import { choosePort } from './ports';

/** Local mode's stand-in for Stripe, which runs unless the operator has given a real key. */
export class LocalPayments {
  readonly sandbox: StripeSandbox;
  private readonly keys;

  constructor(folder: DataFolder, publicUrl: string) {
    // Derived, so that they stay the same from run to run without being stored.
    const secretFor = (use: string) =>
      createHmac('sha256', folder.secrets().ENCRYPTION_KEY ?? '')
        .update(use)
        .digest('hex');
    this.keys = {
      STRIPE_SECRET_KEY: `sk_test_${secretFor('sandbox key')}`,
      STRIPE_WEBHOOK_SECRET: `whsec_${secretFor('sandbox webhooks')}`,
      STRIPE_PUBLISHABLE_KEY: 'pk_test_sandbox',
    };
    this.sandbox = new StripeSandbox({
      file: folder.pathOf('stripe-sandbox.json'),
      secretKey: this.keys.STRIPE_SECRET_KEY,
      pagesUrl: publicUrl + SANDBOX_PATH,
    });
  }

  /** Returns the settings that point the subscriptions service at it. */
  async listen(): Promise<Record<string, string>> {
    return { ...this.keys, STRIPE_SANDBOX_URL: await this.sandbox.listen(await choosePort()) };
  }

  sendWebhooksTo(origin: string): void {
    this.sandbox.sendWebhooksTo({
      url: origin + STRIPE_WEBHOOK_PATH,
      secret: this.keys.STRIPE_WEBHOOK_SECRET,
    });
  }
}
