import { str, type CleanedEnv } from 'envalid';
import { createTransport } from 'nodemailer';
import { textMatching } from '../core';
import { Undeliverable } from './outbox';

export const MAIL_SETTINGS = {
  SMTP_URL: textMatching(/^smtps?:\/\/\S+$/)({ desc: 'an smtp:// or smtps:// address' }),
  MAIL_FROM: str({ desc: 'the sender, such as "Forecourt <cars@example.com>"' }),
};

export type MailSettings = CleanedEnv<typeof MAIL_SETTINGS>;

export interface Letter {
  to: string;
  subject: string;
  text: string;
  html?: string;
  messageId?: string;
}

const SMTP_STEP_MS = 5000;

/** The mail server itself. Only an outbox channel uses it, since it keeps and retries nothing. */
export class Smtp {
  private readonly transport;

  constructor(private readonly settings: Pick<MailSettings, keyof typeof MAIL_SETTINGS>) {
    this.transport = createTransport({
      url: settings.SMTP_URL,
      connectionTimeout: SMTP_STEP_MS,
      greetingTimeout: SMTP_STEP_MS,
      socketTimeout: 2 * SMTP_STEP_MS,
    });
  }

  /** Connects and logs in, and sends nothing. */
  async verify(): Promise<void> {
    await this.transport.verify();
  }

  async deliver({ to, ...content }: Letter): Promise<void> {
    try {
      const from = this.settings.MAIL_FROM;
      await this.transport.sendMail({ from, to: { name: '', address: to }, ...content });
    } catch (error) {
      const refused = refusedForGood(error);
      if (!refused) throw error;
      throw new Undeliverable(`The mail server refused the ${refused}`, { cause: error });
    }
  }
}

/** A refused login or sender is the operator's to mend, so those are tried again. */
const REFUSALS: Partial<Record<string, string>> = { 'RCPT TO': 'recipient', DATA: 'message' };

function refusedForGood(error: unknown): string | undefined {
  const { command = '', responseCode = 0 } = error as { command?: string; responseCode?: number };
  return responseCode >= 500 ? REFUSALS[command] : undefined;
}
