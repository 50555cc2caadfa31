import { formatMoney, fromCents } from '@forecourt/contracts';
import {
  AuditTrail,
  EventPublisher,
  Transactions,
  inPerson,
  newId,
  type ScopedWrite,
  type TenantScope,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import type {
  BillingAccount,
  CustomerCopy,
  EntryRecord,
  InvoiceRecord,
} from '../accounts/account.records';
import { AccountsService } from '../accounts/accounts.service';
import { Invoices, WalletEntries } from '../accounts/collections';
import type { Turn } from '../accounts/turns';
import { toInvoice } from '../accounts/views';
import { StripeApi } from '../stripe/stripe-api';
import type { Copied } from './copies';

export interface Copies {
  customer: CustomerCopy | null;
  invoices: Copied<InvoiceRecord>[];
  entries: Copied<EntryRecord>[];
}

/** Stores one reading of Stripe, together with all that follows from it, or nothing. */
@Injectable()
export class Mirror {
  constructor(
    private readonly accounts: AccountsService,
    private readonly invoices: Invoices,
    private readonly entries: WalletEntries,
    private readonly transactions: Transactions,
    private readonly events: EventPublisher,
    private readonly audit: AuditTrail,
    private readonly stripe: StripeApi,
  ) {}

  async store(turn: Turn, copies: Copies, readAt: Date): Promise<void> {
    const before = { ...turn.account };
    const tenant = { businessId: before._id };
    const status = statusAfter(before, copies.customer);

    await this.transactions.run(async () => {
      let notices = before.notices ?? 0;
      const version =
        status === before.status
          ? before.version
          : await this.accounts.setStatus(before._id, status);

      for (const { was, is } of await replaceAll(this.invoices.of(tenant), copies.invoices)) {
        if (!is.notice || is.notice === was?.notice) continue;
        const { number, amountRemaining, currency, payUrl, dueAt } = toInvoice(is);
        const invoice = { number, amountRemaining, currency, payUrl, dueAt };
        await this.events.publish('billingNotice', {
          ...tenant,
          version: ++notices,
          kind: is.notice,
          invoice,
        });
      }
      for (const { was, is } of await replaceAll(this.entries.of(tenant), copies.entries)) {
        if (!was && is.operatorId) await this.recordCredit(is.operatorId, is);
      }
      const copyMode = this.stripe.mode;
      await turn.save({ copy: copies.customer, copyMode, status, version, notices, readAt });
    });
  }

  /** Here and not where it is given, so that a crash in between cannot leave it out of the log. */
  private recordCredit(operatorId: string, entry: EntryRecord): Promise<void> {
    const { businessId, amountCents, currency, description } = entry;
    return this.audit.record(inPerson('operator', operatorId), {
      action: 'billing.credited',
      record: { id: businessId, label: 'Wallet' },
      businessId,
      detail: `${formatMoney({ amount: fromCents(amountCents), currency })}. Reason: ${description}`,
    });
  }
}

/** A status that Stripe never gave, such as the demo's, stands until it gives one. */
function statusAfter({ status, copy }: BillingAccount, next: CustomerCopy | null): string {
  return next?.subscription?.status ?? (copy?.subscription ? 'canceled' : status);
}

/** Makes the stored rows equal the copies, which come newest first. Answers those that changed. */
async function replaceAll<Stored extends { _id: string; businessId: string; stripeId: string }>(
  rows: TenantScope<Stored>,
  copies: (Copied<Stored> & { stripeId: string })[],
): Promise<{ was?: Stored; is: Stored }[]> {
  const stored = new Map((await rows.find({})).map((row) => [row.stripeId, row]));
  const changes: { was?: Stored; is: Stored }[] = [];
  const writes: ScopedWrite<Stored>[] = [];

  // Oldest first, so that ids order the rows that Stripe made in the same second.
  for (const copy of copies.toReversed()) {
    const was = stored.get(copy.stripeId);
    stored.delete(copy.stripeId);
    if (!was) {
      changes.push({ is: await rows.insert({ _id: newId(), ...copy } as unknown as Stored) });
    } else if (!isDeepStrictEqual(was, { ...was, ...copy })) {
      changes.push({ was, is: { ...was, ...copy } });
      writes.push({ filter: { _id: was._id }, update: { $set: copy } });
    }
  }
  await rows.bulkWrite(writes);
  if (stored.size > 0) await rows.deleteMany({ stripeId: { $in: [...stored.keys()] } });
  return changes;
}
