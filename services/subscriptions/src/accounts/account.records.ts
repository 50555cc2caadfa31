import {
  STRIPE_MODES,
  WALLET_ENTRY_KINDS,
  type BillingAddress,
  type PlanQuote,
  type SavedCard,
  type StripeMode,
  type Subscription,
  type WalletEntry,
} from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

/** What Stripe said of a customer when it was last read. */
export interface CustomerCopy {
  name: string;
  email: string;
  currency: string;
  subscription: (Omit<Subscription, 'amount'> & { amountCents: number }) | null;
  /** Whether any subscription ever began, which uses up the trial. */
  hasSubscribed: boolean;
  card: SavedCard | null;
  /** A charge that paid instead of the failing card, by a method that could not be saved. */
  unkeptCharge: string | null;
  address: BillingAddress | null;
  creditCents: number;
  payableCents: number;
}

/** An open invoice that a new card is tried on. */
export interface DueInvoice {
  id: string;
  cents: number;
}

export const MODES = [...STRIPE_MODES, 'off'] as const;

/** One per payer. Auth knows which dealerships use it, and holds a copy of `status`. */
@Schema(storedIn('accounts'))
export class BillingAccount {
  @Prop({ type: String, required: true }) _id!: string;
  /** The dealership that paid for it at the last sync. */
  @Prop({ type: String }) payerId?: string;
  @Prop({ type: String, required: true }) status!: string;
  @Prop({ type: Number, required: true }) version!: number;
  /** One per mode, so that running with the wrong key for a while loses no customer. */
  @Prop({ type: Object }) customerIds?: Partial<Record<StripeMode, string>>;
  /** Noted before a customer is made, to find it by if the answer is lost. */
  @Prop({ type: Object }) applicant?: { name: string; email: string };
  /** Part of every idempotency key. It rises when Stripe has answered one with a failure. */
  @Prop({ type: Number }) keySeries?: number;
  /** The subscriptions known to be the marketplace's, whatever becomes of their prices. */
  @Prop({ type: Array }) subscriptionIds?: string[];
  /** The last quote for each plan, since the last change of plan. */
  @Prop({ type: Array }) quotes?: PlanQuote[];
  /** The Checkout Sessions and charges whose card has been dealt with. */
  @Prop({ type: Array }) savedCardsOf?: string[];
  /** What the card from the last Checkout for one was tried on. */
  @Prop({ type: Object }) cardChange?: { sessionId: string; invoices: DueInvoice[] };
  /** The refunds and disputes that the operators have been told of. */
  @Prop({ type: Array }) reportedReversals?: string[];
  /** Set by a migration: debits made in Stripe's dashboard have yet to be matched to refunds. */
  @Prop({ type: Boolean }) hasUnmatchedDebits?: boolean;
  /** The cents that such debits took back, by the top-up's Checkout Session. */
  @Prop({ type: Object }) takenBackByHand?: Record<string, number>;
  @Prop({ type: Number }) notices?: number;
  @Prop({ type: Object }) copy?: CustomerCopy | null;
  /** Which Stripe `copy` and `status` came from. */
  @Prop({ type: String, enum: MODES }) copyMode?: (typeof MODES)[number];
  /** When the last complete sync began. */
  @Prop({ type: Date }) readAt?: Date;
  /** When it is next to be read. */
  @Prop({ type: Date }) dueAt?: Date | null;
  @Prop({ type: String }) leaseId?: string;
  @Prop({ type: Date }) leasedUntil?: Date;
}

const INVOICE_NOTICES = ['failed', 'invoiced'] as const;

class CopyFromStripe {
  @Prop({ type: String, required: true }) _id!: string;
  /** The billing account's id. */
  @Prop({ type: String, required: true }) businessId!: string;
  @Prop({ type: String, required: true }) stripeId!: string;
  @Prop({ type: String }) description!: string;
  @Prop({ type: String, required: true }) currency!: string;
  @Prop({ type: Date, required: true }) createdAt!: Date;
}

@Schema(storedIn('invoices'))
export class InvoiceRecord extends CopyFromStripe {
  @Prop({ type: String, required: true }) payerId!: string;
  @Prop({ type: String }) payerName!: string;
  @Prop({ type: String, required: true }) number!: string;
  /** No enum, because Stripe adds statuses over time. */
  @Prop({ type: String, required: true }) status!: string;
  @Prop({ type: Number, required: true }) totalCents!: number;
  @Prop({ type: Number, required: true }) creditUsedCents!: number;
  @Prop({ type: Number, required: true }) debtAddedCents!: number;
  @Prop({ type: Number, required: true }) remainingCents!: number;
  @Prop({ type: Boolean, required: true }) hasFailed!: boolean;
  /** What its payer has to be told, if anything. */
  @Prop({ type: String, enum: INVOICE_NOTICES }) notice!: (typeof INVOICE_NOTICES)[number] | null;
  @Prop({ type: String }) pdfUrl!: string | null;
  @Prop({ type: String }) payUrl!: string | null;
  @Prop({ type: Date }) dueAt!: Date | null;
}

@Schema(storedIn('walletEntries'))
export class EntryRecord extends CopyFromStripe {
  @Prop({ type: String, required: true, enum: WALLET_ENTRY_KINDS }) kind!: WalletEntry['kind'];
  @Prop({ type: Number, required: true }) amountCents!: number;
  @Prop({ type: Number, required: true }) balanceCents!: number;
  @Prop({ type: String }) operatorId!: string | null;
}
