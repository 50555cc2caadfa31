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
  /** Comes last. It is the only thing that is made a link. */
  link?: { label: string; url: string };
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
      async deliver({ to, subject, ...content }) {
        try {
          await transport.sendMail({
            from: settings.MAIL_FROM,
            to: { name: '', address: to },
            subject,
            ...textAndHtml(content),
          });
        } catch (error) {
          if (!refusesRecipient(error)) throw error;
          throw new Undeliverable('The mail server refused the recipient', { cause: error });
        }
      },
    });
  }
}

function textAndHtml({ paragraphs, link }: Pick<Mail, 'paragraphs' | 'link'>) {
  const text = [...paragraphs];
  const html = paragraphs.map(escapeUTF8);
  if (link) {
    text.push(`${link.label}: ${link.url}`);
    html.push(`<a href="${escapeUTF8(link.url)}">${escapeUTF8(link.label)}</a>`);
  }
  return { text: text.join('\n\n'), html: html.map((part) => `<p>${part}</p>`).join('\n') };
}

function refusesRecipient(error: unknown): boolean {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  return command === 'RCPT TO' && responseCode >= 500;
}
