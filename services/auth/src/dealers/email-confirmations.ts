import { CONFIRMATION_PAGE, DAY_MS, LIMITS, type DealerCaller } from '@forecourt/contracts';
import {
  AuditTrail,
  Mailer,
  RateLimiter,
  Transactions,
  conflict,
  inPerson,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Person, emailEvent, isEmailConfirmed } from '../core/login.records';
import { LinkTokens, invalidLink } from '../credentials/link-tokens';
import { Memberships } from '../dealerships/memberships';

type Addressee = Pick<Person, '_id' | 'email'>;

const { confirmationDays, confirmationsPerDay } = LIMITS.mailedLink;

/** The link that shows the operator that an applicant's address works. */
@Injectable()
export class EmailConfirmations {
  constructor(
    @InjectModel(Person.name) private readonly people: Model<Person>,
    private readonly memberships: Memberships,
    private readonly links: LinkTokens,
    private readonly limiter: RateLimiter,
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

  /** Returns the address. */
  async resend({ personId }: DealerCaller): Promise<string> {
    await this.limiter.consume(
      `confirmations:${personId}`,
      { max: confirmationsPerDay, windowMs: DAY_MS },
      `The link can be sent ${confirmationsPerDay} times a day. Try again tomorrow.`,
    );
    return this.transactions.run(async () => {
      const person = await this.people.findById(personId).lean().orFail();
      if (isEmailConfirmed(person)) {
        throw conflict('email_confirmed', 'Your address is confirmed already.');
      }
      await this.send(person);
      return person.email;
    });
  }

  /** Returns the address. Safe to repeat. */
  confirm(token: string): Promise<string> {
    const { _id, email } = this.links.read(CONFIRMATION_PAGE, token) as Addressee;
    return this.transactions.run(async () => {
      const before = await this.people
        .findOneAndUpdate({ _id, email }, { $set: { confirmationLink: 'followed' } })
        .lean();
      if (!before) throw invalidLink();
      if (isEmailConfirmed(before)) return email;
      for (const { dealership } of await this.memberships.workplacesOf(_id)) {
        await this.audit.record(
          inPerson('dealer', _id),
          emailEvent('person.email_confirmed', before, { businessId: dealership._id }),
        );
      }
      return email;
    });
  }
}
