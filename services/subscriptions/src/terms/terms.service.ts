import {
  formatCount,
  formatMoney,
  fromCents,
  toCents,
  type BillingTerms,
  type OperatorCaller,
} from '@forecourt/contracts';
import { AuditTrail, Transactions, storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { StripeApi } from '../stripe/stripe-api';
import type { TermsBody } from './terms.inputs';

@Schema(storedIn('terms'))
export class Terms {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: Number, required: true }) trialDays!: number;
  @Prop({ type: Number }) groupPriceCents!: number | null;
  /** The price that a month began with, kept when it was changed in the course of that month. */
  @Prop({ type: Object }) heldPrice?: { month: string; cents: number };
  /** The last month, as YYYY-MM, whose first day has been dealt with for groups. */
  @Prop({ type: String }) invoicedMonth!: string | null;
}

export const currentMonth = () => new Date().toISOString().slice(0, 7);

/** A change applies from the next month on. Only a first price has none before it to hold. */
export const priceThisMonth = ({ groupPriceCents, heldPrice }: Terms) =>
  groupPriceCents !== null && heldPrice?.month === currentMonth()
    ? heldPrice.cents
    : groupPriceCents;

/** What the operator has set. */
@Injectable()
export class TermsService {
  constructor(
    @InjectModel(Terms.name) private readonly terms: Model<Terms>,
    private readonly stripe: StripeApi,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
  ) {}

  /** A price that was only tried out must not bill real groups. */
  private get own() {
    return { _id: this.stripe.mode === 'off' ? 'live' : this.stripe.mode };
  }

  async get(): Promise<Terms> {
    const unset = { ...this.own, trialDays: 0, groupPriceCents: null, invoicedMonth: null };
    return (await this.terms.findOne(this.own).lean()) ?? unset;
  }

  async describe(): Promise<BillingTerms> {
    const { trialDays, groupPriceCents } = await this.get();
    const { currency, mode } = this.stripe;
    return { trialDays, groupPrice: fromCents(groupPriceCents), currency, mode };
  }

  async change(caller: OperatorCaller, body: TermsBody): Promise<BillingTerms> {
    await this.transactions.run(async () => {
      const before = await this.get();
      const { trialDays = before.trialDays, groupPrice = fromCents(before.groupPriceCents) } = body;
      const groupPriceCents = groupPrice ? toCents(groupPrice) : null;
      if (trialDays === before.trialDays && groupPriceCents === before.groupPriceCents) return;

      // A first price must not bill, on the spot, a month that has already begun.
      const invoicedMonth = before.groupPriceCents === null ? currentMonth() : before.invoicedMonth;
      const [month, cents] = [currentMonth(), priceThisMonth(before)];
      const held = cents !== null && { heldPrice: { month, cents } };
      await this.terms.updateOne(
        this.own,
        { $set: { trialDays, groupPriceCents, invoicedMonth, ...held } },
        { upsert: true },
      );
      const price = groupPrice
        ? formatMoney({ amount: groupPrice, currency: this.stripe.currency })
        : 'none';
      await this.audit.record(caller, {
        action: 'billing.terms_changed',
        record: { id: caller.operatorId, label: 'Billing terms' },
        detail: `Trial: ${formatCount(trialDays, 'day')}. Group price: ${price}.`,
      });
    });
    return this.describe();
  }

  async markInvoiced(month: string): Promise<void> {
    await this.terms.updateOne(this.own, { $max: { invoicedMonth: month } });
  }
}
