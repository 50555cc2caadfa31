import type { Payer } from '@forecourt/contracts';
import { FailedJobs, InternalClient, Poller, conflict, fromNow } from '@forecourt/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { AccountsService } from '../accounts/accounts.service';
import { Turns } from '../accounts/turns';
import { StripeApi } from '../stripe/stripe-api';
import { TermsService, currentMonth } from '../terms/terms.service';
import { GroupCharge } from './group-charge.record';
import { GroupInvoicer } from './group-invoicer';

const JOB_KIND = 'group-invoice';
const POLL_MS = 2000;
const RETRY_MS = 20_000;

/** On the first of each month, in UTC, charges every group for its approved dealerships. */
@Injectable()
export class GroupInvoices implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly poller = new Poller('Invoicing groups', POLL_MS, async (stopping) => {
    await this.beginMonth();
    await this.issueDue(stopping);
  });

  constructor(
    @InjectModel(GroupCharge.name) private readonly charges: Model<GroupCharge>,
    private readonly stripe: StripeApi,
    private readonly accounts: AccountsService,
    private readonly turns: Turns,
    private readonly invoicer: GroupInvoicer,
    private readonly terms: TermsService,
    private readonly internal: InternalClient,
    private readonly failedJobs: FailedJobs,
  ) {
    // Two tries at once take turns, and the second finds the first's invoice at Stripe.
    failedJobs.open(JOB_KIND, ({ subjectId }) =>
      charges.updateOne({ _id: subjectId, dueAt: { $ne: null } }, { $set: { dueAt: new Date() } }),
    );
  }

  onApplicationBootstrap(): void {
    if (this.stripe.mode !== 'off') this.poller.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.poller.stop();
  }

  /** For a group that joined after the first, and that the operator wants to pay for this month. */
  async invoiceNow(businessId: string): Promise<void> {
    const { groupPriceCents } = await this.terms.get();
    if (groupPriceCents === null)
      throw conflict('no_group_price', 'Set the group price first, under Billing.');
    const charge = await this.charge(
      await this.accounts.payerOf(businessId),
      currentMonth(),
      groupPriceCents,
    );
    if (!charge)
      throw conflict('nothing_to_invoice', 'This is not a group with an approved dealership.');
    if (charge.dueAt) await this.issue(charge);
  }

  private async beginMonth(): Promise<void> {
    const month = currentMonth();
    const { groupPriceCents, invoicedMonth } = await this.terms.get();
    if (groupPriceCents === null || (invoicedMonth && invoicedMonth >= month)) return;
    for (const businessId of await this.internal.call('approvedGroups', null)) {
      await this.charge(await this.accounts.payerOf(businessId), month, groupPriceCents);
    }
    await this.terms.markInvoiced(month);
  }

  /** The month's charge, which the first call fixes. */
  private async charge(
    { businessId, group }: Payer,
    month: string,
    priceCents: number,
  ): Promise<GroupCharge | null> {
    if (!group?.approvedIds.length) return null;
    const { mode } = this.stripe;
    const fresh = {
      mode,
      businessId,
      month,
      dealerships: group.approvedIds.length,
      priceCents,
      dueAt: new Date(),
    };
    return this.charges
      .findByIdAndUpdate(
        `${mode}:${group.id}:${month}`,
        { $setOnInsert: fresh },
        { upsert: true, returnDocument: 'after' },
      )
      .lean();
  }

  private async issueDue(stopping: AbortSignal): Promise<void> {
    const claim = () =>
      this.charges
        .findOneAndUpdate(
          { dueAt: { $lte: new Date() }, mode: this.stripe.mode },
          { $set: { dueAt: fromNow(RETRY_MS) } },
          { sort: { dueAt: 1 } },
        )
        .lean();
    while (!stopping.aborted) {
      const charge = await claim();
      if (!charge) return;
      await this.issue(charge);
    }
  }

  private issue(charge: GroupCharge): Promise<void> {
    const job = { kind: JOB_KIND, subjectId: charge._id, businessId: charge.businessId };
    return this.failedJobs.attempt(job, () => this.issueInTurn(charge));
  }

  private async issueInTurn(charge: GroupCharge): Promise<void> {
    const payer = await this.accounts.payerOf(charge.businessId);
    await this.turns.take(payer.businessId, async (turn) => {
      await this.invoicer.issue(turn, payer, charge);
      await this.charges.updateOne({ _id: charge._id }, { $set: { dueAt: null } });
    });
  }
}
