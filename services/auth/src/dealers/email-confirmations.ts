import { CONFIRMATION_PAGE, LIMITS, type DealerCaller } from '@forecourt/contracts';
import {
  AuditTrail,
  Mailer,
  Transactions,
  conflict,
  inPerson,
  tooManyRequests,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { LinkTokens, deadLink } from '../credentials/link-tokens';
import { DAY_MINUTES, Tallies } from '../credentials/tallies';
import { Memberships } from '../dealerships/memberships';
import { Person, isEmailConfirmed } from '../logins/login.records';
import { auditRecordOf } from '../logins/logins';

type Addressee = Pick<Person, '_id' | 'email'>;

const { confirmationDays, confirmationsPerDay } = LIMITS.mailedLink;

/** The link that shows the operator that an applicant's address works. */
@Injectable()
export class EmailConfirmations {
  constructor(
    @InjectModel(Person.name) private readonly people: Model<Person>,
    private readonly memberships: Memberships,
    private readonly links: LinkTokens,
    private readonly tallies: Tallies,
    private readonly mailer: Mailer,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {}

  /** Call inside a transaction. The mail holds nothing that was typed, as anyone can have it sent. */
  async send({ _id, email }: Addressee): Promise<void> {
    await this.people.updateOne({ _id }, { $set: { confirmationLink: 'sent' } });
    const url = this.links.urlOf(CONFIRMATION_PAGE, { _id, email }, confirmationDays);
    const mail = {
      to: email,
      subject: 'Confirm your address for Forecourt',
      paragraphs: [
        `A dealership was signed up on Forecourt with this address. If that was you, confirm it within ${confirmationDays} days.`,
        { label: 'Confirm my address', url },
        'If it was not you, do not open the link. You can take the address over at any time by resetting its password.',
      ],
    };
    await this.mailer.send(mail, { awaited: false });
  }

  /** Answers the address. */
  async resend({ personId }: DealerCaller): Promise<string> {
    if ((await this.tallies.add(`confirmations:${personId}`, DAY_MINUTES)) > confirmationsPerDay) {
      throw tooManyRequests(
        `The link can be sent ${confirmationsPerDay} times a day. Try again tomorrow.`,
      );
    }
    return this.transactions.run(async () => {
      const person = await this.people.findById(personId).lean().orFail();
      if (isEmailConfirmed(person)) {
        throw conflict('email_confirmed', 'Your address is confirmed already.');
      }
      await this.send(person);
      return person.email;
    });
  }

  /** Answers the address. Safe to repeat. */
  confirm(token: string): Promise<string> {
    const { _id, email } = this.links.read(CONFIRMATION_PAGE, token) as Addressee;
    return this.transactions.run(async () => {
      const before = await this.people
        .findOneAndUpdate({ _id, email }, { $set: { confirmationLink: 'followed' } })
        .lean();
      if (!before) throw deadLink();
      if (isEmailConfirmed(before)) return email;
      for (const { dealership } of await this.memberships.workplacesOf(_id)) {
        await this.audit.record(inPerson('dealer', _id), {
          action: 'person.email_confirmed',
          record: auditRecordOf(before),
          businessId: dealership._id,
        });
      }
      return email;
    });
  }
}
