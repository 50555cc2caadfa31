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

/** In a Stripe product's metadata, with the value `true`, this makes its prices plans. */
export const PLAN_MARK = 'forecourt_plan';

/** Ours, not Stripe's: the status of a dealership that has never subscribed. */
export const NEVER_SUBSCRIBED = 'pending';

// An allow-list, because Stripe adds statuses over time.
export const isPaid = (status: string) => ['active', 'trialing'].includes(status);

export const hasEnded = (status: string) => ['canceled', 'incomplete_expired'].includes(status);

/** Whether a new subscription may take its place. Stripe is not collecting on any of these. */
export const isReplaceable = (status: string) =>
  hasEnded(status) || ['incomplete', 'unpaid', 'paused'].includes(status);

export const PLAN_INTERVALS = ['month', 'year'] as const;

export interface Plan {
  id: string;
  name: string;
  amount: number;
  currency: string;
  interval: (typeof PLAN_INTERVALS)[number];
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
  /** It is ending only because the dealership is not approved, and renews again once it is. */
  resumesOnApproval: boolean;
  /** The plan that it changes to once the invoice for that is paid. */
  pendingPriceId: string | null;
}

export interface SavedCard {
  brand: string;
  last4: string;
  expMonth: number;
  expYear: number;
  /** Whether the last attempt to pay an invoice with it failed. */
  hasFailed: boolean;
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
  /** The wallet's. */
  balance: number;
  currency: string;
  connection: StripeConnection;
}

export interface PlanList {
  subscriptions: Plan[];
  publishableKey: string | null;
}

/** An open invoice that a new card was tried on. */
export interface CardPayment {
  invoiceNumber: string;
  amount: number;
  currency: string;
  isPaid: boolean;
}

/** `url` comes with hosted Checkout, and `status` with a payment method of the client's own. */
export interface PaymentStep {
  url?: string;
  status?: string;
  /** For Stripe.js to confirm, when the first payment did not go through by itself. */
  clientSecret?: string | null;
  /** After a change of card. */
  payments?: CardPayment[];
}

/** Send it back as the body of the change, which then costs no more than this. */
export interface PlanQuote {
  priceId: string;
  /** The prorated difference. Below zero it goes to the wallet. */
  total: number;
  /** What the card is charged, after the wallet's credit. */
  amountDue: number;
  currency: string;
  /** The moment that the proration is worked out for. Null if there is none to work out. */
  prorationDate: number | null;
}

export type CheckoutPurpose = 'subscription' | 'card' | 'top_up';

export interface CheckoutResult {
  purpose: CheckoutPurpose;
  status: 'open' | 'complete' | 'expired';
  amount: number | null;
  currency: string;
  /** Empty unless it saved a card. */
  payments: CardPayment[];
  /** What is still open afterwards. */
  totalPayable: number;
}

export interface Wallet {
  /** Credit, which the next invoices spend. Below zero it is a debt, which the next one collects. */
  balance: number;
  totalPayable: number;
  currency: string;
  paymentMethod: SavedCard | null;
  address: BillingAddress | null;
  /** The current one, or the last if all have ended. */
  subscription: Subscription | null;
  /** Null for an individual account. Prices are per approved dealership, and `price` is next month's. */
  group: { dealerships: number; price: number | null; priceThisMonth: number | null } | null;
  connection: StripeConnection;
}

export interface GroupInvoiceResult extends Wallet {
  invoice: Invoice;
  /** False if the month had been invoiced already, so that nothing was sent. */
  isNew: boolean;
}

export const WALLET_ENTRY_KINDS = [
  'top_up',
  'credit',
  'debit',
  'reversal',
  'invoice',
  'adjustment',
] as const;

export interface WalletEntry {
  id: string;
  kind: (typeof WALLET_ENTRY_KINDS)[number];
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
  /** The wallet's debt, which it collects on top of its total. */
  debtAdded: number;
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

export const STRIPE_MODES = ['sandbox', 'test', 'live'] as const;
export type StripeMode = (typeof STRIPE_MODES)[number];

/** A billing account and who answers for it. A group has one, whichever dealerships come and go. */
export interface Payer {
  accountId: string;
  /** In a group, the oldest dealership that is not blocked. The next three are that one's. */
  businessId: string;
  name: string;
  /** Its longest-standing owner's. */
  email: string;
  ownerIds: string[];
  /** In a group, whether any dealership is. */
  isApproved: boolean;
  group: { id: string; approvedIds: string[] } | null;
}

/** What a payer's owners are mailed about. */
export type BillingNotice =
  | {
      kind: 'failed' | 'invoiced';
      invoice: Pick<Invoice, 'number' | 'amountRemaining' | 'currency' | 'payUrl' | 'dueAt'>;
    }
  | { kind: 'failing_card_kept'; last4: string }
  | { kind: 'debt'; amount: number; currency: string };

export interface BillingWireTypes {
  BillingAddress: BillingAddress;
  BillingHealth: BillingHealth;
  BillingTerms: BillingTerms;
  CheckoutResult: CheckoutResult;
  CustomerSubscriptions: CustomerSubscriptions;
  GroupInvoiceResult: GroupInvoiceResult;
  Invoice: Invoice;
  PaymentStep: PaymentStep;
  Plan: Plan;
  PlanList: PlanList;
  PlanQuote: PlanQuote;
  Wallet: Wallet;
  WalletEntry: WalletEntry;
}
