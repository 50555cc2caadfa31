import { LIMITS, MINUTE_MS } from '@forecourt/contracts';
import {
  Mailer,
  Pattern,
  SecretBox,
  Transactions,
  fromNow,
  storedIn,
  tooManyRequests,
  type AppError,
  type FieldOptions,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { randomInt } from 'node:crypto';
import { AttemptLimiter, UNLOCK_SUBJECT } from './attempt-limiter';
import { codeSendRule, codeTryRule } from './code-limits';
import { KnownClients, type Account } from './known-clients';

type CodeState = Pick<MailedCode, 'digest' | 'tries' | 'expiresAt'>;

@Schema(storedIn('signInCodes'))
export class MailedCode {
  /** Its flow's id. The fields below are those of the newest code. */
  @Prop({ type: String, required: true }) _id!: string;
  /** Empty for an address with no account, so that no code matches. */
  @Prop({ type: String }) digest!: string;
  @Prop({ type: Number, required: true }) tries!: number;
  @Prop({ type: Date, required: true }) expiresAt!: Date;
  /** The code that each client asked for, so that another client's request or guess cannot use it up. */
  @Prop({ type: Object }) byClient?: Record<string, CodeState>;
}

/** One attempt to prove an address. A code is worth nothing in any other flow. */
export interface CodeFlow {
  /** Also names the code in its mail. */
  purpose: 'sign-in' | 'password reset' | 'new address' | 'two-step set-up';
  /** Unique among the flows of all purposes. */
  id: string;
  email: string;
}

const { digits, minutes, tries } = LIMITS.code;

export const WRONG_CODE = 'That code is wrong or has expired. Check it, or get a new one.';

const mailboxOf = ({ email }: CodeFlow): Account => ({ kind: 'mailbox', email });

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
    private readonly attempts: AttemptLimiter,
    private readonly clients: KnownClients,
    private readonly secrets: SecretBox,
    private readonly mailer: Mailer,
    private readonly transactions: Transactions,
  ) {}

  /**
   * @param secretly For a flow that must not reveal whether the address has an account. The answer
   * does not wait for the mail server, and without an account there is no mail and no right code.
   */
  async send(flow: CodeFlow, secretly?: { hasAccount: boolean }): Promise<void> {
    const { purpose, email } = flow;
    const isDecoy = secretly?.hasAccount === false;
    const account = mailboxOf(flow);
    const client = await this.clients.identify(account);
    await this.attempts.consume(codeSendRule(purpose), { account, client, mayMail: !isDecoy });

    const code = String(randomInt(10 ** digits)).padStart(digits, '0');
    const digest = isDecoy ? '' : this.digestOf(flow, code);
    const fresh = { digest, tries: 0, expiresAt: fromNow(minutes * MINUTE_MS) };

    await this.transactions.run(async () => {
      await this.codes.updateOne(
        { _id: flow.id },
        { $set: { ...fresh, [`byClient.${client.id}`]: fresh } },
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
    const path = await this.countTry(flow);
    if (path === null) throw refusal;
    const result = await this.transactions.run(async () => {
      const { deletedCount } = await this.codes.deleteOne({
        _id: flow.id,
        [`${path}digest`]: this.digestOf(flow, code),
      });
      if (deletedCount === 0) throw refusal;
      return proceed();
    });
    // A reset remembers the client at its last step, as the client may keep only one cookie.
    if (flow.purpose !== 'password reset') await this.clients.remember(mailboxOf(flow));
    return result;
  }

  /** Removes all that the flow has stored under its address, mail that has yet to leave included. */
  async forget(flow: CodeFlow): Promise<void> {
    await this.codes.deleteOne({ _id: flow.id });
    await this.attempts.forget(mailboxOf(flow));
    await this.mailer.rewritePending((mail) =>
      mail.to === flow.email && [subjectOf(flow), UNLOCK_SUBJECT].includes(mail.subject)
        ? null
        : mail,
    );
  }

  /**
   * Counts a try at the code that this client asked for, or else at the newest, since a phone may
   * have changed networks. Returns where in the record that code is, or null if there is none.
   */
  private async countTry(flow: CodeFlow): Promise<string | null> {
    const account = mailboxOf(flow);
    const client = await this.clients.identify(account);
    const own = `byClient.${client.id}.`;
    const unexpired = { $gt: new Date() };
    for (const path of [own, '']) {
      const record = await this.codes
        .findOneAndUpdate(
          { _id: flow.id, expiresAt: unexpired, [`${path}expiresAt`]: unexpired },
          { $inc: { [`${path}tries`]: 1 } },
          { returnDocument: 'after' },
        )
        .lean();
      const live = path === own ? record?.byClient?.[client.id] : record;
      if (!live) continue;
      if (live.tries > tries) throw tooManyRequests(`A code allows ${tries} tries. Get a new one.`);
      const mayMail = live.digest !== '';
      await this.attempts.consume(codeTryRule(flow.purpose), { account, client, mayMail });
      return path;
    }
    return null;
  }

  private digestOf({ id }: CodeFlow, code: string): string {
    return this.secrets.digest(`${id}:${code}`);
  }
}
