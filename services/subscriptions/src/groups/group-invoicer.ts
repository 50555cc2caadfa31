import { LOCALE, formatCount, isPaid, type Payer } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import type { AccountLock } from '../accounts/account-locks';
import { Customers } from '../accounts/customers';
import { formatCents } from '../accounts/views';
import { StripeApi } from '../stripe/stripe-api';
import { Cards } from '../sync/cards';
import { StripeReader } from '../sync/stripe-reader';
import { SyncService } from '../sync/sync.service';
import type { GroupCharge } from './group-charge.record';

const DAYS_TO_PAY = 14;

/** The month's invoice at Stripe, and whether it went out just now. */
export interface Issued {
  stripeId: string;
  isNew: boolean;
}

/** Turns a charge into an invoice at Stripe. It takes up wherever an earlier attempt stopped. */
@Injectable()
export class GroupInvoicer {
  constructor(
    private readonly stripe: StripeApi,
    private readonly customers: Customers,
    private readonly reader: StripeReader,
    private readonly cards: Cards,
    private readonly syncs: SyncService,
  ) {}

  /** Null if there is nothing to invoice. */
  async issue(lock: AccountLock, payer: Payer, charge: GroupCharge): Promise<Issued | null> {
    const customer = await this.customers.ensure(lock, payer);
    await this.syncs.sync(lock);
    const earlier = (await this.reader.invoicesOf(customer)).find(
      ({ metadata }) => metadata?.groupCharge === charge._id,
    );
    // Stripe collects it by itself from here on.
    if (earlier && earlier.status !== 'draft') return { stripeId: earlier.id, isNew: false };

    // A subscription from before it was a group pays for one dealership until it ends.
    const isCovered = isPaid(lock.account.copy?.subscription?.status ?? '');
    const dealerships = charge.dealerships - (isCovered ? 1 : 0);
    if (dealerships <= 0) return null;

    const { invoices, invoiceItems } = this.stripe.v1;
    const description = this.describe(charge, dealerships);
    const terms = { customer, currency: this.stripe.currencyCode, description };
    const collection: Stripe.InvoiceCreateParams = lock.account.copy?.card
      ? { collection_method: 'charge_automatically' }
      : { collection_method: 'send_invoice', days_until_due: DAYS_TO_PAY };
    const draft = {
      ...terms,
      ...collection,
      auto_advance: false,
      metadata: { groupCharge: charge._id },
    };

    const { id, lines } =
      earlier ??
      (await lock.idempotent(`invoice:${charge._id}`, (key) => invoices.create(draft, key)));
    const item = { ...terms, invoice: id, amount: dealerships * charge.priceCents };
    if (lines.data.length === 0)
      await lock.idempotent(`item:${charge._id}`, (key) => invoiceItems.create(item, key));
    const invoice = await invoices.finalizeInvoice(id, { auto_advance: true });
    if (invoice.status === 'open' && invoice.collection_method === 'charge_automatically')
      await this.cards.tryToPay(id);
    await this.syncs.sync(lock);
    return { stripeId: id, isNew: true };
  }

  private describe({ month, priceCents }: GroupCharge, dealerships: number): string {
    const name = new Date(month).toLocaleDateString(LOCALE, {
      month: 'long',
      year: 'numeric',
      timeZone: 'UTC',
    });
    const price = formatCents(priceCents, this.stripe.currency);
    return `${name}: ${formatCount(dealerships, 'dealership')} at ${price}`;
  }
}
