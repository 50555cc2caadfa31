import { BILLING_PAGES, LOCALE, formatMoney, type Events } from '@forecourt/contracts';
import {
  InternalServer,
  Mailer,
  ServiceConfig,
  Transactions,
  type Mail,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Dealership } from '../dealerships/dealership.records';
import { Memberships } from '../dealerships/memberships';
import { Payers } from './payers';

type Notice = Events['billingNotice'];

/** Tells owners of a payment that they must see to. Only auth knows their addresses. */
@Injectable()
export class BillingMail {
  constructor(
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
    private readonly memberships: Memberships,
    private readonly payers: Payers,
    private readonly mailer: Mailer,
    private readonly config: ServiceConfig,
    transactions: Transactions,
    internal: InternalServer,
  ) {
    internal.on('billingNotice', (notice) => transactions.run(() => this.send(notice)));
  }

  private async send(notice: Notice): Promise<void> {
    const { businessId: accountId, version } = notice;
    const payer = await this.payers.ofAccount(accountId);
    if (!payer) return;
    const { businessId } = payer;
    const dealership = await this.dealerships
      .findOneAndUpdate(
        { _id: businessId, billingNoticeVersion: { $not: { $gte: version } } },
        { $set: { billingNoticeVersion: version } },
      )
      .lean();
    if (!dealership) return;

    const letter = this.compose(dealership, notice);
    for (const { person } of await this.memberships.ownersOf([businessId])) {
      await this.mailer.send({ to: person.email, ...letter }, { awaited: false });
    }
  }

  private compose(dealership: Dealership, notice: Notice): Omit<Mail, 'to'> {
    const { name, accountType, isBypass } = dealership;
    // A dealership that is gated is led from there to the page that reopens it.
    const url = this.config.absoluteUrl(BILLING_PAGES.wallet);

    if (notice.kind === 'failing_card_kept') {
      return {
        subject: `The card on file for ${name} needs changing`,
        paragraphs: [
          'Your invoice is paid, but what you paid it with could not be saved.',
          `The card ending in ${notice.last4}, whose last charge failed, is still on file and will be tried for your next invoice.`,
        ],
        link: { label: 'Change your card', url },
      };
    }
    if (notice.kind === 'debt') {
      return {
        subject: `${name} owes ${formatMoney(notice)}`,
        paragraphs: [
          'A top-up was refunded or charged back after its credit had been spent.',
          `Your next invoice will collect ${formatMoney(notice)} on top of its own total, unless you top up first.`,
        ],
        link: { label: 'Open your wallet', url },
      };
    }

    const { kind, invoice } = notice;
    const { number, amountRemaining: amount, currency, payUrl, dueAt } = invoice;
    const sum = formatMoney({ amount, currency });
    const pay = payUrl ? [{ label: 'Pay the invoice', url: payUrl }] : [];

    if (kind === 'invoiced') {
      const day =
        dueAt && new Date(dueAt).toLocaleDateString(LOCALE, { dateStyle: 'long', timeZone: 'UTC' });
      return {
        subject: `Invoice ${number} for ${name}`,
        paragraphs: [
          `Your group's invoice for this month is ${sum}${day ? `, due on ${day}` : ''}.`,
          ...pay,
        ],
        link: { label: 'Save a card, and later invoices are paid by themselves', url },
      };
    }
    const isGated = accountType === 'individual' && !isBypass;
    const consequence =
      'Until it is paid, your cars are hidden from buyers. Nothing is deleted, and paying brings them back at once.';
    return {
      subject: `A payment for ${name} failed`,
      paragraphs: [
        `We could not charge ${sum} to your card for invoice ${number}.`,
        ...(isGated ? [consequence] : []),
        ...pay,
      ],
      link: { label: 'Change your card', url },
    };
  }
}
