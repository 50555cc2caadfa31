import {
  MAIL_SETTINGS,
  Mailer,
  Outbox,
  ServiceConfig,
  Smtp,
  log,
  type Mail,
} from '@forecourt/platform';
import { Global, Injectable, Module } from '@nestjs/common';
import type { CleanedEnv } from 'envalid';

/** Deployments from before this service sent mail give it neither, and must still start. */
export const OPTIONAL_MAIL_SETTINGS = {
  SMTP_URL: { ...MAIL_SETTINGS.SMTP_URL, default: '' },
  MAIL_FROM: { ...MAIL_SETTINGS.MAIL_FROM, default: '' },
};

@Injectable()
export class OptionalMailer {
  /** For a channel of its own. Absent when the operator has set no mail server. */
  readonly smtp?: Smtp;
  private readonly mailer?: Mailer;

  constructor(config: ServiceConfig<CleanedEnv<typeof MAIL_SETTINGS>>, outbox: Outbox) {
    const { SMTP_URL, MAIL_FROM } = config.settings;
    if (SMTP_URL && MAIL_FROM) {
      this.smtp = new Smtp(config.settings);
      this.mailer = new Mailer(config, outbox);
    } else {
      log.warn('No leads or mail about offers are sent. Set SMTP_URL and MAIL_FROM to send them.');
    }
  }

  /** Call inside the transaction that gives the reason for the mail. */
  async send(mail: Mail): Promise<void> {
    await this.mailer?.send(mail, { awaited: false });
  }
}

@Global()
@Module({ providers: [OptionalMailer], exports: [OptionalMailer] })
export class MailModule {}
