import { LIMITS } from '@forecourt/contracts';
import { newId, tooManyTries } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import { Tallies } from './tallies';

/** The kinds of account that have a password. */
export type LoginKind = 'dealer' | 'operator';

const { failures: MAX_FAILURES, windowMinutes: WINDOW_MINUTES } = LIMITS.login;

const lockedOut = () =>
  tooManyTries(`Too many wrong passwords. Try again in ${WINDOW_MINUTES} minutes.`);

const tallyKey = (kind: LoginKind, email: string) => `wrong-password:${kind}:${email}`;

/** argon2id at the library's defaults, which follow OWASP's advice. */
export const hashPassword = (password: string) => hash(password);

@Injectable()
export class Passwords {
  /** Checked for an unknown address, so that the answer takes as long as for a known one. */
  private readonly decoyHash = hashPassword(newId());

  constructor(private readonly tallies: Tallies) {}

  /** @param passwordHash Absent when the address has no account. */
  async matches(
    kind: LoginKind,
    { email, password }: { email: string; password: string },
    passwordHash: string | undefined,
  ): Promise<boolean> {
    const key = tallyKey(kind, email);
    const refuseWhenLockedOut = async () => {
      if ((await this.tallies.count(key)) >= MAX_FAILURES) throw lockedOut();
    };

    await refuseWhenLockedOut();
    if (await verify(passwordHash ?? (await this.decoyHash), password)) {
      // Again, or guesses sent all at once would each pass the first check.
      await refuseWhenLockedOut();
      return true;
    }
    if ((await this.tallies.add(key, WINDOW_MINUTES)) > MAX_FAILURES) throw lockedOut();
    return false;
  }

  /** Guesses at an old password should not lock its owner out of the new one. */
  forgetFailures(kind: LoginKind, email: string): Promise<void> {
    return this.tallies.clear(tallyKey(kind, email));
  }
}
