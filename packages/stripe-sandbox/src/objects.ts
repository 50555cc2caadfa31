// Each object holds the fields that billing reads, under the SDK's own names and types. A field
// that Stripe can expand is stored as an id.
import type Stripe from 'stripe';

type Part<Whole, Fields extends keyof Whole> = Pick<
  Whole,
  Fields | Extract<keyof Whole, 'id' | 'object' | 'created' | 'livemode'>
>;

export type Product = Part<Stripe.Product, 'active' | 'metadata' | 'name'>;

export interface Price extends Part<
  Stripe.Price,
  'active' | 'currency' | 'lookup_key' | 'nickname' | 'type'
> {
  product: string;
  unit_amount: number;
  recurring: Stripe.Price.Recurring;
}

export interface Customer extends Part<
  Stripe.Customer,
  'address' | 'balance' | 'currency' | 'email' | 'individual_name' | 'metadata' | 'name'
> {
  invoice_settings: { default_payment_method: string | null };
  test_clock: string | null;
}

export interface BalanceTransaction extends Part<
  Stripe.CustomerBalanceTransaction,
  'amount' | 'currency' | 'description' | 'ending_balance' | 'metadata' | 'type'
> {
  customer: string;
  invoice: string | null;
}

export interface PaymentMethod extends Part<Stripe.PaymentMethod, 'type'> {
  customer: string | null;
  card: Pick<Stripe.PaymentMethod.Card, 'brand' | 'last4' | 'exp_month' | 'exp_year'>;
}

export interface SetupIntent extends Part<Stripe.SetupIntent, 'status'> {
  customer: string;
  payment_method: string;
}

export interface SubscriptionItem extends Part<
  Stripe.SubscriptionItem,
  'current_period_start' | 'current_period_end' | 'quantity'
> {
  price: Price;
}

export interface Subscription extends Part<
  Stripe.Subscription,
  | 'billing_cycle_anchor'
  | 'cancel_at'
  | 'cancel_at_period_end'
  | 'currency'
  | 'ended_at'
  | 'metadata'
  | 'status'
  | 'trial_end'
> {
  customer: string;
  default_payment_method: string | null;
  latest_invoice: string | null;
  items: { object: 'list'; has_more: false; data: [SubscriptionItem] };
  pending_update: {
    cancel_at_period_end: boolean | null;
    expires_at: number;
    subscription_items: [SubscriptionItem];
  } | null;
}

export type Line = Pick<Stripe.InvoiceLineItem, 'object' | 'amount' | 'description'>;

export interface Invoice extends Part<
  Stripe.Invoice,
  | 'amount_due'
  | 'amount_paid'
  | 'amount_remaining'
  | 'attempt_count'
  | 'auto_advance'
  | 'automatically_finalizes_at'
  | 'billing_reason'
  | 'collection_method'
  | 'currency'
  | 'description'
  | 'due_date'
  | 'ending_balance'
  | 'hosted_invoice_url'
  | 'invoice_pdf'
  | 'metadata'
  | 'next_payment_attempt'
  | 'number'
  | 'starting_balance'
  | 'status'
  | 'total'
> {
  customer: string;
  lines: { object: 'list'; has_more: false; data: Line[] };
  parent: {
    type: Stripe.Invoice.Parent.Type;
    subscription_details: Pick<
      Stripe.Invoice.Parent.SubscriptionDetails,
      'subscription_proration_date'
    > & { subscription: string };
  } | null;
}

export interface CheckoutSession extends Part<
  Stripe.Checkout.Session,
  | 'amount_total'
  | 'cancel_url'
  | 'currency'
  | 'expires_at'
  | 'managed_payments'
  | 'metadata'
  | 'mode'
  | 'payment_status'
  | 'status'
  | 'url'
> {
  customer: string | null;
  custom_text: Pick<Stripe.Checkout.Session.CustomText, 'submit'>;
  payment_intent: string | null;
  setup_intent: string | null;
  subscription: string | null;
  success_url: string;
}

export interface Charge extends Part<
  Stripe.Charge,
  'amount' | 'amount_refunded' | 'currency' | 'disputed' | 'status'
> {
  customer: string;
  payment_intent: string;
  payment_method: string;
  payment_method_details: Pick<Stripe.Charge.PaymentMethodDetails, 'type'>;
}

export interface Refund extends Part<Stripe.Refund, 'amount' | 'currency' | 'status'> {
  charge: string;
}

export interface Dispute extends Part<Stripe.Dispute, 'amount' | 'currency' | 'status'> {
  charge: string;
}

export type TestClock = Part<Stripe.TestHelpers.TestClock, 'frozen_time' | 'status'>;

export interface Event extends Part<Stripe.Event, 'pending_webhooks' | 'type'> {
  data: { object: StripeObject };
}

export type StripeObject =
  | BalanceTransaction
  | Charge
  | CheckoutSession
  | Customer
  | Dispute
  | Invoice
  | PaymentMethod
  | Price
  | Product
  | Refund
  | SetupIntent
  | Subscription
  | TestClock;

export type Kind = StripeObject['object'];
export type ObjectOf<Wanted extends Kind> = Extract<StripeObject, { object: Wanted }>;

export const listOf = <const Data>(data: Data) => ({
  object: 'list' as const,
  has_more: false as const,
  data,
});
