import type { RecoveryCodes, TwoStepSetup, TwoStepStatus } from '@forecourt/contracts';
import { AuditTrail, Mailer, Transactions, conflict, invalid } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Person, emailEvent, type Login } from '../core/login.records';
import { MailedCodes, WRONG_CODE, type CodeFlow } from '../credentials/mailed-codes';
import { Authenticators, WRONG_OTP } from '../logins/authenticators';
import { Logins, type LoginHolder } from '../logins/logins';
import { setupUri } from '../logins/totp';
import { AccessChanges } from '../sessions/access-changes';
import { SessionsService } from '../sessions/sessions.service';
import type { BothStepsBody, TwoStepConfirmationBody } from './two-step.inputs';

const flowOf = ({ _id, email }: Login): CodeFlow => ({
  purpose: 'two-step set-up',
  id: `two-step:${_id}:${email}`,
  email,
});

/**
 * Turning two-step login on and off. It outlasts a password reset, so it needs a proved address:
 * otherwise whoever signed up with someone else's could lock its owner out for good.
 */
@Injectable()
export class TwoStepService {
  constructor(
    @InjectModel(Person.name) private readonly people: Model<Person>,
    private readonly authenticators: Authenticators,
    private readonly logins: Logins,
    private readonly codes: MailedCodes,
    private readonly sessions: SessionsService,
    private readonly accessChanges: AccessChanges,
    private readonly mailer: Mailer,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {}

  async status(caller: LoginHolder): Promise<TwoStepStatus> {
    return this.authenticators.status((await this.logins.of(caller))._id);
  }

  async setUp(caller: LoginHolder, password: string): Promise<TwoStepSetup> {
    const login = await this.logins.confirm(caller, password);
    const secret = await this.transactions.run(async () => {
      await this.assertOff(login);
      return this.authenticators.begin(login._id);
    });
    const needsEmailCode = await this.isUnproved(login);
    if (needsEmailCode) await this.codes.send(flowOf(login));
    return { secret, uri: setupUri(secret, login.email), needsEmailCode };
  }

  async confirm(caller: LoginHolder, body: TwoStepConfirmationBody): Promise<RecoveryCodes> {
    const login = await this.logins.of(caller);
    const enable = async () => {
      await this.assertOff(login);
      if (!(await this.authenticators.enable(login._id, body.otp)))
        throw invalid({ otp: WRONG_OTP });
      await this.renewOperatorAccess(caller);
      await this.mailThatItIsOn(login);
      await this.audit.record(caller, emailEvent('person.two_step_on', login));
      return { recoveryCodes: await this.authenticators.renewRecoveryCodes(login._id) };
    };
    if (!(await this.isUnproved(login))) return this.transactions.run(enable);

    if (!body.emailCode) throw invalid({ emailCode: 'Enter the code that we mailed to you.' });
    const attempt = { code: body.emailCode, refusal: invalid({ emailCode: WRONG_CODE }) };
    return this.codes.redeem(flowOf(login), attempt, async () => {
      await this.people.updateOne({ _id: login._id }, { $set: { isEmailProved: true } });
      return enable();
    });
  }

  async renewRecoveryCodes(caller: LoginHolder, body: BothStepsBody): Promise<RecoveryCodes> {
    const login = await this.confirmBothSteps(caller, body);
    return this.transactions.run(async () => {
      await this.audit.record(caller, emailEvent('person.recovery_codes_renewed', login));
      return { recoveryCodes: await this.authenticators.renewRecoveryCodes(login._id) };
    });
  }

  async disable(caller: LoginHolder, body: BothStepsBody): Promise<TwoStepStatus> {
    const login = await this.confirmBothSteps(caller, body);
    await this.transactions.run(async () => {
      await this.turnOff(login, 'It was turned off in your settings.');
      await this.renewOperatorAccess(caller);
      await this.audit.record(caller, emailEvent('person.two_step_off', login));
    });
    return this.authenticators.status(login._id);
  }

  /** Call inside a transaction. */
  async turnOff({ _id, email }: Login, how: string): Promise<void> {
    await this.authenticators.remove(_id);
    await this.mailer.send({
      to: email,
      subject: 'Two-step login is off for your Forecourt account',
      paragraphs: [how, 'If you did not ask for this, change your password and turn it on again.'],
    });
  }

  /** What an operator may do depends on the second step, which their other sessions never took. */
  private async renewOperatorAccess(caller: LoginHolder): Promise<void> {
    if (caller.kind !== 'operator') return;
    await this.sessions.endAllOf(caller.operatorId, caller.sessionId);
    await this.accessChanges.record({ sessionId: caller.sessionId });
  }

  private mailThatItIsOn({ email }: Login): Promise<void> {
    const paragraphs = [
      'Logging in takes a code from the authenticator app that was just set up.',
      "If this was not you, someone knows your password. Ask the marketplace's operator to turn two-step login off, and reset the password.",
    ];
    const subject = 'Two-step login is on for your Forecourt account';
    return this.mailer.send({ to: email, subject, paragraphs }, { awaited: false });
  }

  private async confirmBothSteps(caller: LoginHolder, { password, otp }: BothStepsBody) {
    const login = await this.logins.confirm(caller, password);
    if (!(await this.authenticators.status(login._id)).enabled) throw twoStepIsOff();
    if (!(await this.authenticators.redeem(login._id, otp))) throw invalid({ otp: WRONG_OTP });
    return login;
  }

  private async assertOff({ _id }: Login): Promise<void> {
    if ((await this.authenticators.status(_id)).enabled)
      throw conflict('two_step_on', 'Two-step login is already on.');
  }

  /** Never an operator, whose address was typed by whoever runs the servers. */
  private async isUnproved({ _id }: Login): Promise<boolean> {
    return (await this.people.exists({ _id, isEmailProved: false })) !== null;
  }
}

export const twoStepIsOff = () => conflict('two_step_off', 'Two-step login is not on.');
