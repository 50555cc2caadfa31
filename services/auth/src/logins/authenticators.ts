import { LIMITS, MINUTE_MS, type TwoStepStatus } from '@forecourt/contracts';
import { AppError, RateLimiter, SecretBox } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { TwoStepRecord } from '../core/two-step.record';
import { newRecoveryCodes, newSecret, normalizeCode, stepOfCode } from './totp';

export const WRONG_OTP = 'That code is wrong or has been used. Try the next one.';

const { failures, windowMinutes } = LIMITS.login;

const wrongCodesKey = (loginId: string) => `wrong-otp:${loginId}`;

/** Keeps and checks authenticator secrets and recovery codes. */
@Injectable()
export class Authenticators {
  constructor(
    @InjectModel(TwoStepRecord.name) private readonly records: Model<TwoStepRecord>,
    private readonly secrets: SecretBox,
    private readonly limiter: RateLimiter,
  ) {}

  async status(loginId: string): Promise<TwoStepStatus> {
    const record = await this.records.findOne({ _id: loginId, enabled: true }).lean();
    return { enabled: record !== null, recoveryCodesLeft: record?.recoveryDigests.length ?? 0 };
  }

  async enabledAmong(loginIds: string[]): Promise<Set<string>> {
    return new Set(await this.records.distinct('_id', { _id: { $in: loginIds }, enabled: true }));
  }

  async checkAtLogin(loginId: string, otp: string | undefined): Promise<void> {
    if (!(await this.status(loginId)).enabled) return;
    if (!otp)
      throw new AppError(401, 'otp_required', 'Enter the code from your authenticator app.');
    if (!(await this.redeem(loginId, otp))) throw new AppError(401, 'wrong_code', WRONG_OTP);
  }

  /** Uses up a code from the app or a recovery code. Returns whether it was good. */
  async redeem(_id: string, otp: string): Promise<boolean> {
    await this.limiter.consume(
      wrongCodesKey(_id),
      { max: failures, windowMs: windowMinutes * MINUTE_MS },
      `Too many wrong codes. Try again in ${windowMinutes} minutes.`,
    );
    const step = await this.stepOf(_id, otp);
    const digest = this.recoveryDigest(_id, otp);
    const { modifiedCount } = await (step === null
      ? this.records.updateOne({ _id }, { $pull: { recoveryDigests: digest } })
      : this.records.updateOne({ _id }, { $max: { lastStep: step } }));
    if (modifiedCount > 0) await this.limiter.reset(wrongCodesKey(_id));
    return modifiedCount > 0;
  }

  /** Call inside a transaction that has found it off. Returns the secret for the app. */
  async begin(_id: string): Promise<string> {
    const secret = newSecret();
    const fresh = {
      sealedSecret: this.secrets.seal(secret),
      enabled: false,
      lastStep: 0,
      recoveryDigests: [],
    };
    await this.records.updateOne({ _id }, { $set: fresh }, { upsert: true });
    return secret;
  }

  /** Turns on what `begin` began. Returns whether the code was good. */
  async enable(_id: string, otp: string): Promise<boolean> {
    const lastStep = await this.stepOf(_id, otp);
    if (lastStep === null) return false;
    await this.records.updateOne({ _id }, { $set: { enabled: true, lastStep } });
    return true;
  }

  async renewRecoveryCodes(_id: string): Promise<string[]> {
    const codes = newRecoveryCodes();
    const recoveryDigests = codes.map((code) => this.recoveryDigest(_id, code));
    await this.records.updateOne({ _id }, { $set: { recoveryDigests } });
    return codes;
  }

  /** Whoever knew the old password must not finish a setup, or lock the owner out with wrong codes. */
  async resetAfterPasswordChange(_id: string): Promise<void> {
    await this.records.deleteOne({ _id, enabled: false });
    await this.limiter.reset(wrongCodesKey(_id));
  }

  async remove(_id: string): Promise<void> {
    await this.records.deleteOne({ _id });
  }

  private async stepOf(loginId: string, otp: string): Promise<number | null> {
    const record = await this.records.findById(loginId).lean();
    const secret = record && this.secrets.open(record.sealedSecret);
    return secret ? stepOfCode(secret, otp) : null;
  }

  private recoveryDigest(loginId: string, code: string): string {
    return this.secrets.digest(`recovery:${loginId}:${normalizeCode(code)}`);
  }
}
