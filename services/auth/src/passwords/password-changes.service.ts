import { HOUR_MS, LIMITS, formatCount, type Actor } from '@forecourt/contracts';
import {
  AuditTrail,
  Mailer,
  RateLimiter,
  Transactions,
  actorOf,
  inPerson,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { emailEvent, type Login, type Person } from '../core/login.records';
import { KnownClients } from '../credentials/known-clients';
import { hashPassword } from '../credentials/password-checker';
import { Memberships } from '../dealerships/memberships';
import { DelegateKeysService } from '../keys/delegate-keys.service';
import type { DealerPasswordChangeBody } from '../logins/login.inputs';
import { Logins, wrongPassword, type LoginHolder } from '../logins/logins';
import { Revocations } from '../team/revocations';

const SUBJECT = 'Your Forecourt password was changed';
const CHANGED =
  'The password of your Forecourt login was changed, and your other sessions were ended.';
const DEALER_ADVICE =
  "If this was not you, reset it now. If someone else knew the old one, look over your dealership's team, feed and CRM address.";

/** Changes a password, and revokes whatever someone who knew the old one may have set up. */
@Injectable()
export class PasswordChanges {
  constructor(
    private readonly logins: Logins,
    private readonly memberships: Memberships,
    private readonly revocations: Revocations,
    private readonly keys: DelegateKeysService,
    private readonly clients: KnownClients,
    private readonly limiter: RateLimiter,
    private readonly mailer: Mailer,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {}

  async change(caller: LoginHolder, body: DealerPasswordChangeBody): Promise<void> {
    const { kind, sessionId } = caller;
    const login = await this.logins.confirm(caller, body.currentPassword, 'currentPassword');
    // Each change is mailed, to an address that may never have been proved.
    const { changesPerHour } = LIMITS.password;
    await this.limiter.consume(
      `password-changes:${login._id}`,
      { max: changesPerHour, windowMs: HOUR_MS },
      `A password can be changed ${changesPerHour} times an hour. Try again later.`,
    );
    const passwordHash = await hashPassword(body.password);
    await this.transactions.run(async () => {
      if (!(await this.logins.isUnchanged(kind, login))) throw wrongPassword('currentPassword');
      await this.logins.replacePassword(kind, login, passwordHash, sessionId);
      await this.audit.record(caller, emailEvent('person.password_changed', login));
      if (kind === 'operator') await this.revokeForOperator(login, actorOf(caller));
      else if (body.keepKeys) await this.mailThatKeysWereKept(login);
      else await this.revokeForDealer(login as Person);
    });
    await this.clients.remember({ kind, email: login.email });
  }

  /** Call inside the transaction that replaces the password. Also mails them. */
  async revokeForDealer(person: Person, news: string[] = []): Promise<void> {
    const { _id: personId, email, fullName } = person;
    await this.revocations.revoke(person, {
      businessIds: await this.memberships.businessIdsOf(personId),
      remainingRole: null,
      actor: inPerson('dealer', personId),
      reason: `The password of ${fullName} was changed.`,
      notice: { to: email, subject: SUBJECT, paragraphs: [CHANGED, DEALER_ADVICE, ...news] },
    });
  }

  /** Call inside the transaction that replaces the password. Also mails them. */
  async revokeForOperator({ _id, email }: Login, actor: Actor): Promise<void> {
    const count = await this.keys.revokeSupportKeys(
      _id,
      actor,
      "Its issuer's password was changed.",
    );
    const paragraphs = [
      CHANGED,
      ...(count > 0 ? [`That also revoked ${formatCount(count, 'support key')} of yours.`] : []),
      'If this was not you, have whoever runs the servers reset your login now.',
    ];
    await this.mailer.send({ to: email, subject: SUBJECT, paragraphs });
  }

  private mailThatKeysWereKept({ email }: Login): Promise<void> {
    const kept = 'As you asked, your keys, invitations, webhooks and inventory feed go on working.';
    return this.mailer.send({
      to: email,
      subject: SUBJECT,
      paragraphs: [CHANGED, kept, DEALER_ADVICE],
    });
  }
}
