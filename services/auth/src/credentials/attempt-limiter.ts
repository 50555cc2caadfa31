import { DAY_MS, LIMITS, MINUTE_MS, UNLOCK_PAGE } from '@forecourt/contracts';
import {
  Mailer,
  RateLimiter,
  Transactions,
  tooManyRequests,
  type AppError,
  type RateLimit,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { KnownClients, type Account, type Client } from './known-clients';
import { LinkTokens } from './link-tokens';

interface Limit extends RateLimit {
  refusal: string;
}

export interface AttemptRule {
  name: string;
  /** For each client by itself, the shortest first. */
  perClient: Limit[];
  /** For all the clients together that the account does not know. */
  strangers: Limit;
}

export interface Attempt {
  account: Account;
  client: Client;
  /** False for an address that has no account. It gets the same answers, and no mail. */
  mayMail: boolean;
}

export const UNLOCK_SUBJECT = 'Your way back into Forecourt';

const { unlockDays } = LIMITS.mailedLink;

const ONCE_A_DAY = { max: 1, windowMs: DAY_MS };

const prefixOf = ({ kind, email }: Account) => `attempts:${kind}:${email} `;

/**
 * Limits password guesses and mailed codes without letting a stranger lock the owner out: clients
 * that the account does not know share a limit of their own. Once that is reached, the owner is
 * mailed a link that makes their browser a known one.
 */
@Injectable()
export class AttemptLimiter {
  constructor(
    private readonly limiter: RateLimiter,
    private readonly clients: KnownClients,
    private readonly links: LinkTokens,
    private readonly mailer: Mailer,
    private readonly transactions: Transactions,
  ) {}

  /** Counts one, and refuses it if that is too many. */
  consume(rule: AttemptRule, attempt: Attempt): Promise<void> {
    return this.enforce(rule, attempt, (key, limit) => this.limiter.tryConsume(key, limit));
  }

  /** Refuses if one more would be too many, and counts nothing. */
  assertAllowed(rule: AttemptRule, attempt: Attempt): Promise<void> {
    return this.enforce(rule, attempt, (key, limit) => this.limiter.allows(key, limit));
  }

  async unlock(token: string): Promise<Account> {
    const account = this.links.read(UNLOCK_PAGE, token) as Account;
    await this.clients.remember(account);
    return account;
  }

  /** Forgets the account's counts, and the clients that it knows. */
  async forget(account: Account): Promise<void> {
    await this.limiter.resetAll(prefixOf(account));
    await this.clients.forget(account);
  }

  private async enforce(
    { name, perClient, strangers }: AttemptRule,
    attempt: Attempt,
    isAllowed: (key: string, limit: Limit) => Promise<boolean>,
  ): Promise<void> {
    const { account, client } = attempt;
    const isOver = async (who: string, limit: Limit) =>
      !(await isAllowed(`${prefixOf(account)}${name}:${limit.windowMs / MINUTE_MS}:${who}`, limit));

    // Per-client limits come first, so that one client alone cannot use up the shared limit.
    for (const limit of perClient) {
      if (await isOver(client.id, limit)) throw tooManyRequests(limit.refusal);
    }
    if (!client.isKnown && (await isOver('strangers', strangers))) {
      throw await this.offerUnlock(attempt, strangers);
    }
  }

  private async offerUnlock({ account, mayMail }: Attempt, limit: Limit): Promise<AppError> {
    const isFirstToday = await this.limiter.tryConsume(`${prefixOf(account)}unlock`, ONCE_A_DAY);
    if (isFirstToday && mayMail) {
      const mail = {
        to: account.email,
        subject: UNLOCK_SUBJECT,
        paragraphs: [
          'There have been many tries to sign in with this address, so we are refusing them from browsers and networks that you have not used before.',
          `If that keeps you out, open this link in the browser that you want to use. It works for ${unlockDays} days. Otherwise there is nothing to do.`,
        ],
        link: {
          label: 'Allow this browser',
          url: this.links.urlOf(UNLOCK_PAGE, account, unlockDays),
        },
      };
      await this.transactions.run(() => this.mailer.send(mail, { awaited: false }));
    }
    return tooManyRequests(
      `${limit.refusal} If the address is yours, open the link in our mail "${UNLOCK_SUBJECT}" and try again.`,
    );
  }
}
