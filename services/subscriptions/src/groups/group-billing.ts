import type { Invoice, Payer } from '@forecourt/contracts';
import { FailedJobs, InternalClient, Scheduled, conflict, fromNow } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { AccountLocks } from '../accounts/account-locks';
import { AccountsService } from '../accounts/accounts.service';
import { Invoices, accountScope } from '../accounts/collections';
import { toInvoice } from '../accounts/views';
import { StripeApi } from '../stripe/stripe-api';
import { TermsService, currentMonth, priceThisMonth } from '../terms/terms.service';
import { GroupCharge } from './group-charge.record';
import { GroupInvoicer, type Issued } from './group-invoicer';

const JOB_KIND = 'group-invoice';
const SWEEP_MS = 2000;
const RETRY_MS = 20_000;

/** On the first of each month, in UTC, charges every group for its approved dealerships. */
@Injectable()
export class GroupBilling {
  constructor(
    @InjectModel(GroupCharge.name) private readonly charges: Model<GroupCharge>,
    private readonly stripe: StripeApi,
    private readonly accounts: AccountsService,
    private readonly locks: AccountLocks,
    private readonly invoicer: GroupInvoicer,
    private readonly invoices: Invoices,
    private readonly terms: TermsService,
    private readonly internal: InternalClient,
    private readonly failedJobs: FailedJobs,
  ) {
    // A second try waits for the account's lock, and then finds the first one's invoice at Stripe.
    failedJobs.open(JOB_KIND, ({ subjectId }) =>
      charges.updateOne({ _id: subjectId, dueAt: { $ne: null } }, { $set: { dueAt: new Date() } }),
    );
  }

  @Scheduled(SWEEP_MS)
  async invoiceDue(stopping: AbortSignal): Promise<void> {
    if (this.stripe.mode === 'off') return;
    await this.createMonthlyCharges();
    while (!stopping.aborted) {
      const charge = await this.claimDueCharge();
      if (!charge) return;
      await this.issue(charge);
    }
  }

  /** For a group that joined after the first, and that the operator wants to pay for this month. */
  async invoiceNow(payer: Payer): Promise<{ invoice: Invoice; isNew: boolean }> {
    const priceCents = priceThisMonth(await this.terms.get());
    if (priceCents === null)
      throw conflict('no_group_price', 'Set the group price first, under Billing.');
    // Not due yet, or the sweep could send it first, and the answer would say that nothing was sent.
    const charge = await this.charge(payer, currentMonth(), priceCents, fromNow(RETRY_MS));
    if (!charge || !payer.group)
      throw conflict('nothing_to_invoice', 'This is not a group with an approved dealership.');

    // One that was settled without an invoice may have more dealerships by now.
    const recount = !charge.dueAt && { dealerships: payer.group.approvedIds.length };
    const issued = await this.issue({ ...charge, ...recount });
    const stored =
      issued &&
      (await this.invoices
        .of(accountScope(payer.accountId))
        .findOne({ stripeId: issued.stripeId }));
    if (issued && stored) return { invoice: toInvoice(stored), isNew: issued.isNew };
    throw conflict(
      'nothing_to_invoice',
      'Nothing was sent. A subscription still pays for this group’s only approved dealership.',
    );
  }

  private async createMonthlyCharges(): Promise<void> {
    const month = currentMonth();
    const terms = await this.terms.get();
    const priceCents = priceThisMonth(terms);
    if (priceCents === null || (terms.invoicedMonth && terms.invoicedMonth >= month)) return;
    for (const businessId of await this.internal.call('approvedGroups', null)) {
      await this.charge(await this.accounts.payerOf(businessId), month, priceCents, new Date());
    }
    await this.terms.markInvoiced(month);
  }

  /** The month's charge, which the first call fixes. */
  private async charge(
    { accountId, group }: Payer,
    month: string,
    priceCents: number,
    dueAt: Date,
  ): Promise<GroupCharge | null> {
    if (!group?.approvedIds.length) return null;
    const { mode } = this.stripe;
    const fresh = {
      mode,
      businessId: accountId,
      month,
      dealerships: group.approvedIds.length,
      priceCents,
      dueAt,
    };
    return this.charges
      .findByIdAndUpdate(
        `${mode}:${group.id}:${month}`,
        { $setOnInsert: fresh },
        { upsert: true, returnDocument: 'after' },
      )
      .lean();
  }

  private claimDueCharge(): Promise<GroupCharge | null> {
    return this.charges
      .findOneAndUpdate(
        { dueAt: { $lte: new Date() }, mode: this.stripe.mode },
        { $set: { dueAt: fromNow(RETRY_MS) } },
        { sort: { dueAt: 1 } },
      )
      .lean();
  }

  private async issue(charge: GroupCharge): Promise<Issued | null> {
    const payer = await this.accounts.payerOfAccount(charge.businessId);
    const businessId = payer?.businessId ?? charge.businessId;
    let issued: Issued | null = null;
    await this.failedJobs.attempt({ kind: JOB_KIND, subjectId: charge._id, businessId }, () =>
      this.locks.withLock(charge.businessId, async (lock) => {
        issued = payer && (await this.invoicer.issue(lock, payer, charge));
        await this.charges.updateOne({ _id: charge._id }, { $set: { dueAt: null } });
      }),
    );
    return issued;
  }
}
