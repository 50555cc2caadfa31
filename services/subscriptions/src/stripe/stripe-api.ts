import type { StripeMode } from '@forecourt/contracts';
import { AppError, ServiceConfig } from '@forecourt/platform';
import { Injectable, Module } from '@nestjs/common';
import Stripe from 'stripe';
import type { BillingSettings } from '../settings';

/** A card's bank can take this long. A request stops waiting sooner, and the call goes on. */
const TIMEOUT_MS = 15_000;

/** For lists, which the SDK then reads to their end. */
export const FULL_PAGES = { limit: 100 };

export async function listAll<Item>(list: AsyncIterable<Item>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of list) items.push(item);
  return items;
}

/** A field that Stripe sends as an id, or whole when it is expanded. */
export const idOf = (field: string | { id: string } | null) =>
  typeof field === 'string' ? field : (field?.id ?? null);

/** The SDK, set up for Stripe or the sandbox. */
@Injectable()
export class StripeApi {
  readonly mode: StripeMode | 'off';
  /** In upper case, as on the wire. */
  readonly currency: string;
  /** As Stripe wants it. */
  readonly currencyCode: string;
  private readonly client?: Stripe;

  constructor({ settings }: ServiceConfig<BillingSettings>) {
    const { STRIPE_SECRET_KEY: key, STRIPE_SANDBOX_URL: sandbox } = settings;
    this.currency = settings.BILLING_CURRENCY;
    this.currencyCode = this.currency.toLowerCase();
    this.mode = key ? modeOf(key, sandbox) : 'off';
    const options = { timeout: TIMEOUT_MS, maxNetworkRetries: 1, telemetry: false };
    if (key) this.client = new Stripe(key, { ...options, ...addressOf(sandbox) });
  }

  get v1(): Stripe['v1'] {
    if (this.client) return this.client.v1;
    throw new AppError(
      503,
      'billing_off',
      'This marketplace takes no payments yet. Get in touch with its operator.',
    );
  }
}

function modeOf(key: string, sandbox?: string): StripeMode {
  if (sandbox) return 'sandbox';
  return key.includes('_live_') ? 'live' : 'test';
}

function addressOf(sandbox?: string) {
  if (!sandbox) return {};
  const { hostname: host, port } = new URL(sandbox);
  return { host, port, protocol: 'http' as const };
}

@Module({ providers: [StripeApi], exports: [StripeApi] })
export class StripeModule {}
