import { Injectable, Module } from '@nestjs/common';
import { escapeUTF8 } from 'entities';
import { ServiceConfig } from '../service-config';
import { Outbox, type Send } from '../outbox/outbox';
import { Smtp, type MailSettings } from './smtp';

export interface MailLink {
  label: string;
  url: string;
}

export interface Mail {
  to: string;
  subject: string;
  /** Text is plain. The HTML part is made from it, so nothing in it can become markup or a link. */
  paragraphs: (string | MailLink)[];
  /** Comes last. */
  link?: MailLink;
}

export const MAIL_CHANNEL = 'mail';

@Injectable()
export class Mailer {
  /** Call inside the transaction that gives the reason for the mail. */
  readonly send: Send<Mail>;

  constructor({ settings }: ServiceConfig<MailSettings>, outbox: Outbox) {
    const smtp = new Smtp(settings);
    const { hostname } = new URL(settings.PUBLIC_URL);
    this.send = outbox.open<Mail>({
      name: MAIL_CHANNEL,
      deliver: ({ to, subject, paragraphs, link }, id) =>
        smtp.deliver({
          to,
          subject,
          messageId: `<mail.${id}@${hostname}>`,
          ...textAndHtml(link ? [...paragraphs, link] : paragraphs),
        }),
    });
  }
}

function textAndHtml(parts: Mail['paragraphs']) {
  const asText = (part: string | MailLink) =>
    typeof part === 'string' ? part : `${part.label}: ${part.url}`;
  const asHtml = (part: string | MailLink) =>
    typeof part === 'string'
      ? escapeUTF8(part)
      : `<a href="${escapeUTF8(part.url)}">${escapeUTF8(part.label)}</a>`;
  return {
    text: parts.map(asText).join('\n\n'),
    html: parts.map((part) => `<p>${asHtml(part)}</p>`).join('\n'),
  };
}

@Module({ providers: [Mailer], exports: [Mailer] })
export class MailModule {}
