import { Injectable } from '@nestjs/common';
import { escapeUTF8 } from 'entities';
import { str, type CleanedEnv } from 'envalid';
import { createTransport } from 'nodemailer';
import { textMatching } from '../core';
import { ServiceConfig } from '../service-config';
import { Outbox, Undeliverable, type Send } from './outbox';

export const MAIL_SETTINGS = {
  SMTP_URL: textMatching(/^smtps?:\/\/\S+$/)({ desc: 'an smtp:// or smtps:// address' }),
  MAIL_FROM: str({ desc: 'the sender, such as "Forecourt <cars@example.com>"' }),
};

export interface Mail {
  to: string;
  subject: string;
  /** Plain text. The HTML part is made from it, so nothing in it can become markup. */
  paragraphs: string[];
}

const SMTP_STEP_MS = 5000;

@Injectable()
export class Mailer {
  /** Call inside the transaction that gives the reason for the mail. */
  readonly send: Send<Mail>;

  constructor({ settings }: ServiceConfig<CleanedEnv<typeof MAIL_SETTINGS>>, outbox: Outbox) {
    const transport = createTransport({
      url: settings.SMTP_URL,
      connectionTimeout: SMTP_STEP_MS,
      greetingTimeout: SMTP_STEP_MS,
      socketTimeout: 2 * SMTP_STEP_MS,
    });

    this.send = outbox.open<Mail>({
      name: 'mail',
      leaseMs: 5 * SMTP_STEP_MS,
      async deliver({ to, subject, paragraphs }) {
        try {
          await transport.sendMail({
            from: settings.MAIL_FROM,
            to: { name: '', address: to },
            subject,
            text: paragraphs.join('\n\n'),
            html: paragraphs.map((text) => `<p>${escapeUTF8(text)}</p>`).join('\n'),
          });
        } catch (error) {
          if (!refusesRecipient(error)) throw error;
          throw new Undeliverable('The mail server refused the recipient', { cause: error });
        }
      },
    });
  }
}

function refusesRecipient(error: unknown): boolean {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  return command === 'RCPT TO' && responseCode >= 500;
}
