import type {
  BillingAddress,
  PlanQuote,
  SavedCard,
  StripeMode,
  Subscription,
  WalletEntry,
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
  /** The charge that paid in the failing card's stead, by a method that could not be kept. */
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

/** One per payer. Auth knows which dealerships use it, and holds a copy of `status`. */
@Schema(storedIn('accounts'))
export class BillingAccount {
  @Prop({ type: String }) _id!: string;
  /** The dealership that answered for it at the last reading. */
  @Prop({ type: String }) payerId?: string;
  @Prop({ type: String }) status!: string;
  @Prop({ type: Number }) version!: number;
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
  @Prop({ type: String }) copyMode?: StripeMode | 'off';
  /** When the last complete reading began. */
  @Prop({ type: Date }) readAt?: Date;
  /** When it is next to be read. */
  @Prop({ type: Date }) dueAt?: Date | null;
  @Prop({ type: String }) leaseId?: string;
  @Prop({ type: Date }) leasedUntil?: Date;
}

class CopyFromStripe {
  @Prop({ type: String }) _id!: string;
  /** The billing account's id. */
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) stripeId!: string;
  @Prop({ type: String }) description!: string;
  @Prop({ type: String }) currency!: string;
  @Prop({ type: Date }) createdAt!: Date;
}

@Schema(storedIn('invoices'))
export class InvoiceRecord extends CopyFromStripe {
  @Prop({ type: String }) payerId!: string;
  @Prop({ type: String }) payerName!: string;
  @Prop({ type: String }) number!: string;
  @Prop({ type: String }) status!: string;
  @Prop({ type: Number }) totalCents!: number;
  @Prop({ type: Number }) creditUsedCents!: number;
  @Prop({ type: Number }) debtAddedCents!: number;
  @Prop({ type: Number }) remainingCents!: number;
  @Prop({ type: Boolean }) hasFailed!: boolean;
  /** What its payer has to be told, if anything. */
  @Prop({ type: String }) notice!: 'failed' | 'invoiced' | null;
  @Prop({ type: String }) pdfUrl!: string | null;
  @Prop({ type: String }) payUrl!: string | null;
  @Prop({ type: Date }) dueAt!: Date | null;
}

@Schema(storedIn('walletEntries'))
export class EntryRecord extends CopyFromStripe {
  @Prop({ type: String }) kind!: WalletEntry['kind'];
  @Prop({ type: Number }) amountCents!: number;
  @Prop({ type: Number }) balanceCents!: number;
  @Prop({ type: String }) operatorId!: string | null;
}
