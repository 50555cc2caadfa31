import type { DealerCaller } from '@forecourt/contracts';
import {
  AppError,
  AuditTrail,
  Mailer,
  invalid,
  isDuplicateKey,
  unauthenticated,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Person, emailEvent } from '../core/login.records';
import { MailedCodes, WRONG_CODE, type CodeFlow } from '../credentials/mailed-codes';
import { Logins } from '../logins/logins';
import type { EmailChangeBody, EmailConfirmationBody } from './profile.inputs';

const TAKEN = 'An account with this email already exists.';
const emailTaken = () => new AppError(409, 'email_taken', TAKEN, { email: TAKEN });

/** Bound to the session that gave the password, so the code is of no use to any other. */
const flowOf = ({ sessionId }: DealerCaller, email: string): CodeFlow => ({
  purpose: 'new address',
  id: `address:${sessionId}:${email}`,
  email,
});

/** Changes a login address, given the password and then a code that was sent to the new one. */
@Injectable()
export class EmailChanges {
  constructor(
    @InjectModel(Person.name) private readonly people: Model<Person>,
    private readonly logins: Logins,
    private readonly codes: MailedCodes,
    private readonly mailer: Mailer,
    private readonly audit: AuditTrail,
  ) {}

  async begin(caller: DealerCaller, { email, password }: EmailChangeBody): Promise<void> {
    const login = await this.logins.confirm(caller, password);
    if (email === login.email) throw invalid({ email: 'That is your address already.' });
    if (await this.people.exists({ email })) throw emailTaken();
    await this.codes.send(flowOf(caller, email));
  }

  async confirm(caller: DealerCaller, { email, code }: EmailConfirmationBody): Promise<void> {
    const attempt = { code, refusal: invalid({ code: WRONG_CODE }) };
    try {
      await this.codes.redeem(flowOf(caller, email), attempt, () => this.change(caller, email));
    } catch (error) {
      throw isDuplicateKey(error) ? emailTaken() : error;
    }
  }

  private async change(caller: DealerCaller, email: string): Promise<void> {
    const before = await this.people
      .findByIdAndUpdate(caller.personId, { $set: { email, isEmailProved: true } })
      .lean();
    if (!before) throw unauthenticated();
    await this.audit.record(
      caller,
      emailEvent('person.email_changed', { ...before, email }, { detail: `Was ${before.email}.` }),
    );
    await this.mailer.send({
      to: before.email,
      subject: 'Your Forecourt login address was changed',
      paragraphs: [
        `You now log in to Forecourt as ${email}.`,
        "If this was not you, tell the marketplace's operator at once.",
      ],
    });
  }
}
