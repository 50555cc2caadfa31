export const STRIPE_WEBHOOK_PATH = '/webhooks/stripe';

/** The portal's pages that Checkout and mail lead to. */
export const BILLING_PAGES = {
  subscriptions: '/subscriptions',
  mySubscriptions: '/manage-subscriptions',
  wallet: '/wallet',
  success: '/success',
};

/** The code of a 503 whose work goes on, and that is safe to ask for again. */
export const STRIPE_SLOW = 'stripe_slow';

/** Ours, not Stripe's: the status of a dealership that has never subscribed. */
export const NEVER_SUBSCRIBED = 'pending';

// An allow-list, because Stripe adds statuses over time.
export const isPaid = (status: string) => ['active', 'trialing'].includes(status);

export const hasEnded = (status: string) => ['canceled', 'incomplete_expired'].includes(status);

/** Whether a new subscription may take its place. Stripe is not collecting on any of these. */
export const isReplaceable = (status: string) =>
  hasEnded(status) || ['incomplete', 'unpaid', 'paused'].includes(status);

export interface Plan {
  id: string;
  name: string;
  amount: number;
  currency: string;
  interval: 'month' | 'year';
}

export interface Subscription {
  id: string;
  priceId: string;
  planName: string;
  status: string;
  amount: number;
  currency: string;
  interval: string;
  currentPeriodEnd: string;
  cancelAtPeriodEnd: boolean;
  /** The plan that it changes to once the invoice for that is paid. */
  pendingPriceId: string | null;
}

export interface SavedCard {
  brand: string;
  last4: string;
  expMonth: number;
  expYear: number;
}

export interface BillingAddress {
  firstName: string;
  lastName: string;
  address: string;
  city: string;
  state: string;
  zipcode: string;
  /** Two letters, such as US. */
  country: string;
}

/** With `down`, the rest of an answer is what Stripe said last. `off` means that no key is set. */
export type StripeConnection = 'ok' | 'down' | 'off';

export interface CustomerSubscriptions {
  /** The current one, or the last if all have ended. */
  subscriptions: Subscription[];
  paymentMethod: SavedCard | null;
  /** What a new subscription would start with. 0 is no trial. */
  trialDays: number;
  totalPayable: number;
  currency: string;
  connection: StripeConnection;
}

export interface PlanList {
  subscriptions: Plan[];
  publishableKey: string | null;
}

/** `url` comes with hosted Checkout, and `status` with a payment method of the client's own. */
export interface PaymentStep {
  url?: string;
  status?: string;
  /** For Stripe.js to confirm, when the first payment did not go through by itself. */
  clientSecret?: string | null;
}

export interface PlanQuote {
  priceId: string;
  /** The prorated difference. Below zero it goes to the wallet. */
  total: number;
  /** What the card is charged, after the wallet's credit. */
  amountDue: number;
  currency: string;
  /** Send it with the change to be charged exactly this. Null if the amount cannot move. */
  prorationDate: number | null;
}

export type CheckoutPurpose = 'subscription' | 'card' | 'top_up';

export interface CheckoutResult {
  purpose: CheckoutPurpose;
  status: 'open' | 'complete' | 'expired';
  amount: number | null;
  currency: string;
}

export interface Wallet {
  /** Credit, which the next invoices spend. */
  balance: number;
  totalPayable: number;
  currency: string;
  paymentMethod: SavedCard | null;
  address: BillingAddress | null;
  /** Null for an individual account. `price` is per approved dealership and month. */
  group: { dealerships: number; price: number | null } | null;
  connection: StripeConnection;
}

export interface WalletEntry {
  id: string;
  kind: 'top_up' | 'credit' | 'invoice' | 'adjustment';
  /** Above zero adds credit. */
  amount: number;
  balance: number;
  currency: string;
  description: string;
  createdAt: string;
}

export interface Invoice {
  id: string;
  businessId: string;
  payerName: string;
  number: string;
  description: string;
  status: string;
  total: number;
  creditUsed: number;
  amountRemaining: number;
  currency: string;
  hasFailed: boolean;
  pdfUrl: string | null;
  /** Only while it can be paid. */
  payUrl: string | null;
  dueAt: string | null;
  createdAt: string;
}

/** What the operator sets. */
export interface BillingTerms {
  trialDays: number;
  /** Per approved dealership and month. Null invoices no group. */
  groupPrice: number | null;
  currency: string;
  mode: StripeMode | 'off';
}

export interface BillingHealth {
  /** Why Stripe cannot be asked just now. */
  problem: string | null;
}

export type StripeMode = 'sandbox' | 'test' | 'live';

/** Whose wallet a dealership's is. A group's is that of its first dealership. */
export interface Payer {
  businessId: string;
  name: string;
  /** Its longest-standing owner's. */
  email: string;
  ownerIds: string[];
  group: { id: string; approvedIds: string[] } | null;
}

export interface BillingWireTypes {
  BillingAddress: BillingAddress;
  BillingHealth: BillingHealth;
  BillingTerms: BillingTerms;
  CheckoutResult: CheckoutResult;
  CustomerSubscriptions: CustomerSubscriptions;
  Invoice: Invoice;
  PaymentStep: PaymentStep;
  Plan: Plan;
  PlanList: PlanList;
  PlanQuote: PlanQuote;
  Wallet: Wallet;
  WalletEntry: WalletEntry;
}
