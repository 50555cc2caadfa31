import {
  toCents,
  type GroupInvoiceResult,
  type OperatorCaller,
  type Wallet,
} from '@forecourt/contracts';
import { conflict } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { AccountLocks } from '../accounts/account-locks';
import { AccountsService } from '../accounts/accounts.service';
import { Customers } from '../accounts/customers';
import { formatCents } from '../accounts/views';
import { GroupBilling } from '../groups/group-billing';
import { StripeApi } from '../stripe/stripe-api';
import { PlanChangesService } from '../subscriptions/plan-changes.service';
import { StripeReader } from '../sync/stripe-reader';
import { SyncService } from '../sync/sync.service';
import type { AdjustmentBody } from './wallet.inputs';
import { WalletService } from './wallet.service';

/** What the operator does to a dealership's billing. Each returns the wallet as it then stands. */
@Injectable()
export class OperatorWalletsService {
  constructor(
    private readonly stripe: StripeApi,
    private readonly accounts: AccountsService,
    private readonly customers: Customers,
    private readonly locks: AccountLocks,
    private readonly reader: StripeReader,
    private readonly syncs: SyncService,
    private readonly wallets: WalletService,
    private readonly changes: PlanChangesService,
    private readonly groups: GroupBilling,
  ) {}

  async read(businessId: string): Promise<Wallet> {
    const payer = await this.accounts.payerOf(businessId);
    return this.wallets.describe(payer, await this.syncs.refresh(payer.accountId));
  }

  async adjust(
    caller: OperatorCaller,
    businessId: string,
    kind: 'credit' | 'debit',
    { amount, reason, clientId }: AdjustmentBody,
  ): Promise<Wallet> {
    const payer = await this.accounts.payerOf(businessId);
    const movement = {
      amount: kind === 'credit' ? -toCents(amount) : toCents(amount),
      currency: this.stripe.currencyCode,
      description: reason.toWellFormed(),
      metadata: { clientId, operatorId: caller.operatorId },
    };
    const account = await this.locks.withLock(payer.accountId, async (lock) => {
      const customer = await this.customers.ensure(lock, payer);
      const transactions = await this.reader.transactionsOf(customer);
      const earlier = transactions.find(({ metadata }) => metadata?.clientId === clientId);
      if (!earlier) {
        // More would become a debt, which the next invoice would charge to the card.
        const credit = Math.max(0, -(transactions[0]?.ending_balance ?? 0));
        if (movement.amount > credit) {
          throw conflict(
            'debit_too_large',
            `The wallet holds ${formatCents(credit, movement.currency)}, and no more can be taken.`,
          );
        }
        await lock.idempotent(`credit:${clientId}`, (key) =>
          this.stripe.v1.customers.createBalanceTransaction(customer, movement, key),
        );
      }
      await this.syncs.sync(lock);
      if (earlier && earlier.amount !== movement.amount) {
        throw conflict(
          'credit_given',
          'This change has been made already, for another amount. Start a new one to change more.',
        );
      }
      return lock.account;
    });
    return this.wallets.describe(payer, { account, connection: 'ok' });
  }

  async cancelSubscription(caller: OperatorCaller, businessId: string): Promise<Wallet> {
    const payer = await this.accounts.payerOf(businessId);
    const account = await this.changes.cancelFor(caller, payer);
    return this.wallets.describe(payer, { account, connection: 'ok' });
  }

  async invoiceGroup(businessId: string): Promise<GroupInvoiceResult> {
    const payer = await this.accounts.payerOf(businessId);
    const result = await this.groups.invoiceNow(payer);
    const account = await this.accounts.open(payer.accountId);
    return { ...(await this.wallets.describe(payer, { account, connection: 'ok' })), ...result };
  }
}
