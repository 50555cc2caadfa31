import { HOUR_MS, LIMITS, MINUTE_MS } from '@forecourt/contracts';
import { newId } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import { AttemptLimiter, type AttemptRule } from './attempt-limiter';
import { KnownClients, type LoginKind } from './known-clients';

const { failures, windowMinutes, strangersFailuresPerHour } = LIMITS.login;

const WRONG_PASSWORDS: AttemptRule = {
  name: 'wrong-passwords',
  perClient: [
    {
      max: failures,
      windowMs: windowMinutes * MINUTE_MS,
      refusal: `Too many wrong passwords. Try again in ${windowMinutes} minutes.`,
    },
  ],
  strangers: {
    max: strangersFailuresPerHour,
    windowMs: HOUR_MS,
    refusal: `This address has had ${strangersFailuresPerHour} wrong passwords in an hour.`,
  },
};

/** argon2id at the library's defaults, which follow OWASP's advice. */
export const hashPassword = (password: string) => hash(password);

@Injectable()
export class PasswordChecker {
  /** Checked for an unknown address, so that the answer takes as long as for a known one. */
  private readonly decoyHash = hashPassword(newId());

  constructor(
    private readonly attempts: AttemptLimiter,
    private readonly clients: KnownClients,
  ) {}

  /** @param passwordHash Absent when the address has no account. */
  async matches(
    kind: LoginKind,
    { email, password }: { email: string; password: string },
    passwordHash: string | undefined,
  ): Promise<boolean> {
    const account = { kind, email };
    const client = await this.clients.identify(account);
    const attempt = { account, client, mayMail: passwordHash !== undefined };

    await this.attempts.assertAllowed(WRONG_PASSWORDS, attempt);
    if (await verify(passwordHash ?? (await this.decoyHash), password)) {
      // Again, or guesses sent all at once would each pass the first check.
      await this.attempts.assertAllowed(WRONG_PASSWORDS, attempt);
      return true;
    }
    await this.attempts.consume(WRONG_PASSWORDS, attempt);
    return false;
  }
}
