import { LIMITS, MINUTE_MS } from '@forecourt/contracts';
import {
  MAIL_CHANNEL,
  Mailer,
  Outbox,
  Pattern,
  SecretBox,
  Transactions,
  fromNow,
  storedIn,
  tooManyTries,
  type AppError,
  type FieldOptions,
  type Mail,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { randomInt } from 'node:crypto';
import { Tallies } from './tallies';

@Schema(storedIn('signInCodes'))
export class MailedCode {
  /** Its flow's id. A new code replaces the one before. */
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) digest!: string;
  @Prop({ type: Number }) tries!: number;
  @Prop({ type: Date }) expiresAt!: Date;
}

/** One attempt to prove an address. A code is worth nothing in any other flow. */
export interface CodeFlow {
  /** Also names the code in its mail. */
  purpose: 'sign-in' | 'password reset' | 'new address' | 'two-step set-up';
  /** Unique among the flows of all purposes. */
  id: string;
  email: string;
}

const { digits, minutes, tries, sendsPerHour, triesPerHour } = LIMITS.code;

export const WRONG_CODE = 'That code is wrong or has expired. Check it, or get a new one.';

const tallyOf = (kind: 'sent' | 'tried', { purpose, email }: CodeFlow) =>
  `codes-${kind}:${purpose}:${email}`;

const subjectOf = ({ purpose }: CodeFlow) => `Your Forecourt ${purpose} code`;

export const Code = (options: FieldOptions = {}) =>
  Pattern(new RegExp(`^\\d{${digits}}$`), {
    example: '042917',
    wrong: `The code has ${digits} digits.`,
    ...options,
  });

@Injectable()
export class MailedCodes {
  constructor(
    @InjectModel(MailedCode.name) private readonly codes: Model<MailedCode>,
    private readonly tallies: Tallies,
    private readonly secrets: SecretBox,
    private readonly mailer: Mailer,
    private readonly outbox: Outbox,
    private readonly transactions: Transactions,
  ) {}

  /**
   * @param secretly For a flow that must not reveal whether the address has an account. The answer
   * does not wait for the mail server, and without an account there is no mail and no right code.
   */
  async send(flow: CodeFlow, secretly?: { hasAccount: boolean }): Promise<void> {
    const { purpose, email } = flow;
    if ((await this.tallies.add(tallyOf('sent', flow), 60)) > sendsPerHour) {
      throw tooManyTries(`An address gets ${sendsPerHour} codes an hour. Try again later.`);
    }
    const isDecoy = secretly?.hasAccount === false;
    const code = String(randomInt(10 ** digits)).padStart(digits, '0');
    const digest = isDecoy ? '' : this.digestOf(flow, code);
    const expiresAt = fromNow(minutes * MINUTE_MS);

    await this.transactions.run(async () => {
      await this.codes.updateOne(
        { _id: flow.id },
        { $set: { digest, tries: 0, expiresAt } },
        { upsert: true },
      );
      if (isDecoy) return;
      const paragraphs = [
        `Your ${purpose} code is ${code}`,
        `It works once, for ${minutes} minutes. If you did not ask for it, ignore this mail.`,
      ];
      await this.mailer.send(
        { to: email, subject: subjectOf(flow), paragraphs },
        { awaited: !secretly },
      );
    });
  }

  /** Uses the code up and runs `proceed` in the same transaction, so a failure keeps the code. */
  async redeem<Result>(
    flow: CodeFlow,
    { code, refusal }: { code: string; refusal: AppError },
    proceed: () => Promise<Result>,
  ): Promise<Result> {
    if (!(await this.countTry(flow))) throw refusal;
    return this.transactions.run(async () => {
      const { deletedCount } = await this.codes.deleteOne({
        _id: flow.id,
        digest: this.digestOf(flow, code),
      });
      if (deletedCount === 0) throw refusal;
      return proceed();
    });
  }

  /** Removes all that the flow has stored under its address, mail that has yet to leave included. */
  async forget(flow: CodeFlow): Promise<void> {
    await this.codes.deleteOne({ _id: flow.id });
    await this.tallies.clear(tallyOf('sent', flow));
    await this.tallies.clear(tallyOf('tried', flow));
    await this.outbox.revise<Mail>(MAIL_CHANNEL, (mail) =>
      mail.to === flow.email && mail.subject === subjectOf(flow) ? null : mail,
    );
  }

  /** Answers whether the flow has a live code. */
  private async countTry(flow: CodeFlow): Promise<boolean> {
    const live = await this.codes
      .findOneAndUpdate(
        { _id: flow.id, expiresAt: { $gt: new Date() } },
        { $inc: { tries: 1 } },
        { returnDocument: 'after' },
      )
      .lean();
    if (!live) return false;
    if (live.tries > tries) throw tooManyTries(`A code allows ${tries} tries. Get a new one.`);
    if ((await this.tallies.add(tallyOf('tried', flow), 60)) > triesPerHour) {
      throw tooManyTries(`An address gets ${triesPerHour} tries an hour. Try again later.`);
    }
    return true;
  }

  private digestOf({ id }: CodeFlow, code: string): string {
    return this.secrets.digest(`${id}:${code}`);
  }
}
