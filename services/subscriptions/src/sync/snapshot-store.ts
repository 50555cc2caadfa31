import { SYSTEM_ACTOR, fromCents, type BillingNotice, type Events } from '@forecourt/contracts';
import {
  AuditTrail,
  EventPublisher,
  Transactions,
  inPerson,
  newId,
  type DealershipScope,
  type ScopedWrite,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import type { AccountLock } from '../accounts/account-locks';
import type {
  BillingAccount,
  CustomerCopy,
  EntryRecord,
  InvoiceRecord,
} from '../accounts/account.records';
import { AccountsService } from '../accounts/accounts.service';
import { Invoices, WalletEntries, accountScope } from '../accounts/collections';
import { formatCents, toInvoice } from '../accounts/views';
import { StripeApi } from '../stripe/stripe-api';
import type { Copied } from './copies';

export interface Copies {
  customer: CustomerCopy | null;
  subscriptionIds: string[];
  invoices: Copied<InvoiceRecord>[];
  entries: Copied<EntryRecord>[];
  reversals: Events['operatorNotice'][];
}

/** A stored row that is new, or has changed. */
interface Change<Stored> {
  was?: Stored;
  is: Stored;
}

/** Stores a snapshot in one transaction with the events, notices and audit entries that it causes. */
@Injectable()
export class SnapshotStore {
  constructor(
    private readonly accounts: AccountsService,
    private readonly invoices: Invoices,
    private readonly entries: WalletEntries,
    private readonly transactions: Transactions,
    private readonly events: EventPublisher,
    private readonly audit: AuditTrail,
    private readonly stripe: StripeApi,
  ) {}

  /** `payerId` is the dealership whose log shows it. */
  async store(lock: AccountLock, payerId: string, copies: Copies, readAt: Date): Promise<void> {
    const before = { ...lock.account };
    const owner = accountScope(before._id);
    const status = statusAfter(before, copies.customer);
    const reported = before.reportedReversals ?? [];
    const unreported = copies.reversals.filter(({ id }) => !reported.includes(id));

    await this.transactions.run(async () => {
      const version =
        status === before.status
          ? before.version
          : await this.accounts.setStatus(before._id, payerId, status);
      const invoices = await replaceAll(this.invoices.of(owner), copies.invoices);
      const entries = await replaceAll(this.entries.of(owner), copies.entries);
      const newEntries = entries.filter(({ was }) => !was).map(({ is }) => is);
      for (const entry of newEntries) await this.recordMovement(payerId, entry);

      let notices = before.notices ?? 0;
      for (const notice of [
        ...invoices.flatMap(noticesOfInvoice),
        ...noticesOfCustomer(before.copy, copies.customer, newEntries),
      ]) {
        await this.events.publish('billingNotice', { ...owner, version: ++notices, ...notice });
      }
      for (const notice of unreported) await this.events.publish('operatorNotice', notice);

      await lock.save({
        copy: copies.customer,
        copyMode: this.stripe.mode,
        payerId,
        status,
        version,
        notices,
        readAt,
        subscriptionIds: [
          ...new Set([...(before.subscriptionIds ?? []), ...copies.subscriptionIds]),
        ],
        reportedReversals: [...reported, ...unreported.map(({ id }) => id)],
      });
    });
  }

  /** Here and not where it is made, so that a crash in between cannot leave it out of the log. */
  private async recordMovement(businessId: string, entry: EntryRecord): Promise<void> {
    const { kind, operatorId, amountCents, currency, description } = entry;
    const about = { record: { id: businessId, label: 'Wallet' }, businessId };
    const sum = formatCents(Math.abs(amountCents), currency);
    if (operatorId) {
      await this.audit.record(inPerson('operator', operatorId), {
        ...about,
        action: kind === 'debit' ? 'billing.debited' : 'billing.credited',
        detail: `${sum}. Reason: ${description}`,
      });
    } else if (kind === 'reversal') {
      const detail = `${description}: ${sum}.`;
      await this.audit.record(SYSTEM_ACTOR, { ...about, action: 'billing.reversed', detail });
    }
  }
}

export function noticesOfInvoice({ was, is }: Change<InvoiceRecord>): BillingNotice[] {
  if (!is.notice || is.notice === was?.notice) return [];
  const { number, amountRemaining, currency, payUrl, dueAt } = toInvoice(is);
  return [{ kind: is.notice, invoice: { number, amountRemaining, currency, payUrl, dueAt } }];
}

/** Warns of what would otherwise come as a surprise with the next invoice. */
export function noticesOfCustomer(
  was: BillingAccount['copy'],
  is: CustomerCopy | null,
  newEntries: EntryRecord[],
): BillingNotice[] {
  if (!is) return [];
  const notices: BillingNotice[] = [];
  if (is.card && is.unkeptCharge && is.unkeptCharge !== was?.unkeptCharge)
    notices.push({ kind: 'failing_card_kept', last4: is.card.last4 });
  const isTakenBack = newEntries.some(
    ({ kind, amountCents }) => kind === 'reversal' && amountCents < 0,
  );
  if (isTakenBack && is.creditCents < 0)
    notices.push({ kind: 'debt', amount: fromCents(-is.creditCents), currency: is.currency });
  return notices;
}

/** A status that did not come from Stripe, such as the demo's, stays until Stripe has one. */
export function statusAfter({ status, copy }: BillingAccount, next: CustomerCopy | null): string {
  return next?.subscription?.status ?? (copy?.subscription ? 'canceled' : status);
}

/** Makes the stored rows equal the copies, which come newest first. Returns those that changed. */
async function replaceAll<Stored extends { _id: string; businessId: string; stripeId: string }>(
  rows: DealershipScope<Stored>,
  copies: (Copied<Stored> & { stripeId: string })[],
): Promise<Change<Stored>[]> {
  const stored = new Map((await rows.find({})).map((row) => [row.stripeId, row]));
  const changes: Change<Stored>[] = [];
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
