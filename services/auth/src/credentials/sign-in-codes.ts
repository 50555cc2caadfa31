import { LIMITS } from '@forecourt/contracts';
import {
  AppError,
  Mailer,
  SecretBox,
  Transactions,
  storedIn,
  tooManyTries,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { randomInt } from 'node:crypto';
import { Tallies } from './tallies';

@Schema(storedIn('signInCodes'))
export class SignInCode {
  /** The address. A new code replaces the one before. */
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) digest!: string;
  @Prop({ type: Number }) tries!: number;
  @Prop({ type: Date }) expiresAt!: Date;
}

const { digits, minutes, tries, sendsPerHour, triesPerHour } = LIMITS.code;

const wrongCode = () =>
  new AppError(401, 'wrong_code', 'That code is wrong or has expired. Check it, or get a new one.');

@Injectable()
export class SignInCodes {
  constructor(
    @InjectModel(SignInCode.name) private readonly codes: Model<SignInCode>,
    private readonly tallies: Tallies,
    private readonly secrets: SecretBox,
    private readonly mailer: Mailer,
    private readonly transactions: Transactions,
  ) {}

  async send(email: string): Promise<void> {
    if ((await this.tallies.add(`codes-sent:${email}`, 60)) > sendsPerHour) {
      throw tooManyTries(`An address gets ${sendsPerHour} codes an hour. Try again later.`);
    }
    const code = String(randomInt(10 ** digits)).padStart(digits, '0');
    const expiresAt = new Date(Date.now() + minutes * 60_000);

    await this.transactions.run(async () => {
      await this.codes.updateOne(
        { _id: email },
        { $set: { digest: this.digestOf(email, code), tries: 0, expiresAt } },
        { upsert: true },
      );
      await this.mailer.send({
        to: email,
        subject: 'Your Forecourt sign-in code',
        paragraphs: [
          `Your sign-in code is ${code}`,
          `It works once, for ${minutes} minutes. If you did not ask for it, ignore this mail.`,
        ],
      });
    });
  }

  /** Uses the code up and runs `signIn` in the same transaction, so a failure keeps the code. */
  async redeem<Result>(email: string, code: string, signIn: () => Promise<Result>) {
    await this.countTry(email);
    return this.transactions.run(async () => {
      const digest = this.digestOf(email, code);
      const { deletedCount } = await this.codes.deleteOne({ _id: email, digest });
      if (deletedCount === 0) throw wrongCode();
      return signIn();
    });
  }

  private async countTry(email: string): Promise<void> {
    const live = await this.codes
      .findOneAndUpdate(
        { _id: email, expiresAt: { $gt: new Date() } },
        { $inc: { tries: 1 } },
        { returnDocument: 'after' },
      )
      .lean();
    if (!live) throw wrongCode();
    if (live.tries > tries) throw tooManyTries(`A code allows ${tries} tries. Get a new one.`);
    if ((await this.tallies.add(`codes-tried:${email}`, 60)) > triesPerHour) {
      throw tooManyTries(`An address gets ${triesPerHour} tries an hour. Try again later.`);
    }
  }

  private digestOf(email: string, code: string): string {
    return this.secrets.digest(`${email}:${code}`);
  }
}
