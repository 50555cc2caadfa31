import { LIMITS } from '@forecourt/contracts';
import { AppError, Email, Password, newId, tooManyTries } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import { Tallies } from './tallies';

export class LoginBody {
  @Email() email!: string;
  @Password() password!: string;
}

const { failures: MAX_FAILURES, windowMinutes: WINDOW_MINUTES } = LIMITS.login;

const lockedOut = () =>
  tooManyTries(`Too many wrong passwords. Try again in ${WINDOW_MINUTES} minutes.`);

/** argon2id at the library's defaults, which follow OWASP's advice. */
export const hashPassword = (password: string) => hash(password);

@Injectable()
export class Passwords {
  /** Checked for an unknown address, so that the answer takes as long as for a known one. */
  private readonly decoyHash = hashPassword(newId());

  constructor(private readonly tallies: Tallies) {}

  /** Answers the account if the password is its own. */
  async check<Account extends { passwordHash: string }>(
    kind: 'dealer' | 'operator',
    { email, password }: LoginBody,
    account: Account | null,
  ): Promise<Account> {
    const key = `wrong-password:${kind}:${email}`;
    const refuseWhenLockedOut = async () => {
      if ((await this.tallies.count(key)) >= MAX_FAILURES) throw lockedOut();
    };

    await refuseWhenLockedOut();
    const matches = await verify(account?.passwordHash ?? (await this.decoyHash), password);
    if (account && matches) {
      // Again, or guesses sent all at once would each pass the first check.
      await refuseWhenLockedOut();
      return account;
    }
    if ((await this.tallies.add(key, WINDOW_MINUTES)) > MAX_FAILURES) throw lockedOut();
    throw new AppError(401, 'wrong_login', 'The email or password is wrong.');
  }
}
