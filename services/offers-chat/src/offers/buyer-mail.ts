import type { Events } from '@forecourt/contracts';
import { MAIL_SETTINGS, Mailer, Outbox, ServiceConfig, log } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { CleanedEnv } from 'envalid';
import type { OfferRecord } from './offer.records';

/** Deployments from before this service sent mail give it neither, and must still start. */
export const OPTIONAL_MAIL_SETTINGS = {
  SMTP_URL: { ...MAIL_SETTINGS.SMTP_URL, default: '' },
  MAIL_FROM: { ...MAIL_SETTINGS.MAIL_FROM, default: '' },
};

const WHAT_HAPPENED = { sold: 'has been sold', deleted: 'is no longer for sale' };

@Injectable()
export class BuyerMail {
  private readonly mailer?: Mailer;

  constructor(
    private readonly config: ServiceConfig<CleanedEnv<typeof MAIL_SETTINGS>>,
    outbox: Outbox,
  ) {
    const { SMTP_URL, MAIL_FROM } = config.settings;
    if (SMTP_URL && MAIL_FROM) this.mailer = new Mailer(config, outbox);
    else
      log.warn('Buyers get no mail when their offer ends. Set SMTP_URL and MAIL_FROM to send it.');
  }

  /** Call inside the transaction that ends the offer. */
  async offerEnded(offer: OfferRecord, reason: Events['offSale']['reason']): Promise<void> {
    const news = `${offer.vehicle.title} ${WHAT_HAPPENED[reason]}`;
    const paragraphs = [
      `Hello ${offer.buyer.fullName},`,
      `The ${news}, so your offer to ${offer.dealershipName} has ended. You owe nothing.`,
      `Other cars for sale: ${this.config.absoluteUrl('/shop')}`,
    ];
    await this.mailer?.send(
      { to: offer.buyer.email, subject: news, paragraphs },
      { awaited: false },
    );
  }
}
