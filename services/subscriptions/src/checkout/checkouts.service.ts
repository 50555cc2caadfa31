import {
  BILLING_PAGES,
  fromCents,
  type CheckoutPurpose,
  type CheckoutResult,
  type DealerCaller,
} from '@forecourt/contracts';
import { ServiceConfig, notFound } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { AccountLocks } from '../accounts/account-locks';
import { AccountsService } from '../accounts/accounts.service';
import { Customers } from '../accounts/customers';
import { FULL_PAGES, StripeApi, idOf, listAll } from '../stripe/stripe-api';
import { ignoreRefusal, isRefused } from '../stripe/stripe-errors';
import { Cards } from '../sync/cards';
import { SyncService } from '../sync/sync.service';
import { CARDS_ONLY } from './session-terms';

type Session = Stripe.Checkout.Session;

export interface Order {
  purpose: CheckoutPurpose;
  /** All that tells it from another order with the same purpose. */
  terms: Record<string, string>;
  /** Shown above the page's button, for a charge that the page would not mention. */
  warning?: string;
  params: Pick<
    Stripe.Checkout.SessionCreateParams,
    'currency' | 'line_items' | 'subscription_data'
  >;
}

const KINDS = {
  subscription: { mode: 'subscription', from: BILLING_PAGES.mySubscriptions },
  card: { mode: 'setup', from: BILLING_PAGES.wallet },
  top_up: { mode: 'payment', from: BILLING_PAGES.wallet },
} as const;

/** Nobody is sent to a page that is about to expire under them. */
const MIN_SECONDS_LEFT = 3600;

/** Stripe's hosted pages, where card numbers go without touching us. */
@Injectable()
export class CheckoutsService {
  constructor(
    private readonly stripe: StripeApi,
    private readonly accounts: AccountsService,
    private readonly customers: Customers,
    private readonly locks: AccountLocks,
    private readonly syncs: SyncService,
    private readonly cards: Cards,
    private readonly config: ServiceConfig,
  ) {}

  /** The same order gets the same page, which can be paid only once. Call with the account locked. */
  async urlFor(customer: string, order: Order): Promise<string> {
    return (
      (await this.closeOthers(customer, order.purpose, order.terms)) ?? this.create(customer, order)
    );
  }

  /** Expires the open pages for a purpose, except one with these terms, whose URL it returns. */
  async closeOthers(
    customer: string,
    purpose: CheckoutPurpose,
    terms?: Order['terms'],
  ): Promise<string | null> {
    const { sessions } = this.stripe.v1.checkout;
    const open = await listAll(sessions.list({ customer, status: 'open', ...FULL_PAGES }));
    const alike = open.filter(({ metadata }) => metadata?.purpose === purpose);
    const kept = terms && alike.find((session) => isReusable(session, terms));
    for (const { id } of alike.filter((session) => session !== kept)) {
      // A refusal means that it has just been completed, which the caller's next look shows.
      await sessions.expire(id).catch(ignoreRefusal);
    }
    return kept?.url ?? null;
  }

  async create(customer: string, { purpose, terms, warning, params }: Order): Promise<string> {
    const { mode, from } = KINDS[purpose];
    const { id, url } = await this.stripe.v1.checkout.sessions.create({
      ...params,
      mode,
      customer,
      ...CARDS_ONLY,
      ...(warning && { custom_text: { submit: { message: warning } } }),
      metadata: { ...terms, purpose },
      success_url: this.config.absoluteUrl(
        `${BILLING_PAGES.success}?session_id={CHECKOUT_SESSION_ID}`,
      ),
      cancel_url: this.config.absoluteUrl(from),
    });
    if (!url) throw new Error(`The Checkout Session ${id} has no address`);
    return url;
  }

  /** What became of a Checkout, by Stripe's word. Its effects are stored before this answers. */
  async resultOf(caller: DealerCaller, sessionId: string): Promise<CheckoutResult> {
    const payer = await this.accounts.payerFor(caller);
    return this.locks.withLock(payer.accountId, async (lock) => {
      const session = await this.stripe.v1.checkout.sessions
        .retrieve(sessionId)
        .catch((error: unknown) => {
          throw isRefused(error) ? notFound('payment') : error;
        });
      const { metadata, amount_total: cents, currency } = session;
      const purpose = (Object.keys(KINDS) as CheckoutPurpose[]).find(
        (kind) => kind === metadata?.purpose,
      );
      if (!purpose || idOf(session.customer) !== this.customers.idOf(lock.account))
        throw notFound('payment');

      await this.syncs.sync(lock);
      const { cardChange, copy } = lock.account;
      const tried = cardChange?.sessionId === sessionId ? cardChange.invoices : [];
      return {
        purpose,
        status: statusOf(session),
        amount: fromCents(cents),
        currency: currency?.toUpperCase() ?? this.stripe.currency,
        payments: await this.cards.paymentsOf(lock.account, tried),
        totalPayable: fromCents(copy?.payableCents ?? 0),
      };
    });
  }
}

function isReusable({ metadata, expires_at }: Session, terms: Order['terms']): boolean {
  const isSame = Object.entries(terms).every(([name, value]) => metadata?.[name] === value);
  return isSame && expires_at > Date.now() / 1000 + MIN_SECONDS_LEFT;
}

function statusOf({ status, payment_status }: Session): CheckoutResult['status'] {
  if (status === 'expired') return 'expired';
  return status === 'complete' && payment_status !== 'unpaid' ? 'complete' : 'open';
}
