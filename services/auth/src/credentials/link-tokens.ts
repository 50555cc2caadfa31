import { DAY_MS } from '@forecourt/contracts';
import { AppError, SecretBox, ServiceConfig, Text } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { EXAMPLE_SECRET } from './bearer-secrets';

/** Anything shorter cannot be a sealed value. */
const SEALED_HEX = /^([0-9a-f]{2}){29,}$/;

export class LinkTokenBody {
  @Text({ example: EXAMPLE_SECRET, max: 2000, about: "What follows # in the mail's link" })
  token!: string;
}

export const invalidLink = () =>
  new AppError(404, 'not_found', 'This link is wrong or has expired.');

/** Mailed links that are safe to follow twice, and so need no record: the token holds the data. */
@Injectable()
export class LinkTokens {
  constructor(
    private readonly secrets: SecretBox,
    private readonly config: ServiceConfig,
  ) {}

  urlOf(page: string, facts: object, days: number): string {
    const sealed = JSON.stringify({ page, facts, until: Date.now() + days * DAY_MS });
    // After #, so that the token reaches no server's or proxy's log.
    const token = this.secrets.sealBytes(Buffer.from(sealed)).toString('hex');
    return this.config.absoluteUrl(`${page}#${token}`);
  }

  /** Returns the facts of a live link to that page. */
  read(page: string, token: string): unknown {
    const opened = SEALED_HEX.test(token) && this.secrets.openBytes(Buffer.from(token, 'hex'));
    if (!opened) throw invalidLink();
    const link = JSON.parse(opened.toString()) as { page: string; facts: unknown; until: number };
    if (link.page !== page || link.until < Date.now()) throw invalidLink();
    return link.facts;
  }
}
