import type { Events } from '@forecourt/contracts';
import { ServiceConfig } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { OptionalMailer } from '../mail';
import type { OfferRecord } from './offer.records';

const WHAT_HAPPENED = { sold: 'has been sold', deleted: 'is no longer for sale' };

@Injectable()
export class BuyerMail {
  constructor(
    private readonly config: ServiceConfig,
    private readonly mailer: OptionalMailer,
  ) {}

  /** Call inside the transaction that ends the offer. */
  async offerEnded(offer: OfferRecord, reason: Events['offSale']['reason']): Promise<void> {
    const news = `${offer.vehicle.title} ${WHAT_HAPPENED[reason]}`;
    const paragraphs = [
      `Hello ${offer.buyer.fullName},`,
      `The ${news}, so your offer to ${offer.dealershipName} has ended. You owe nothing.`,
      `Other cars for sale: ${this.config.absoluteUrl('/shop')}`,
    ];
    await this.mailer.send({ to: offer.buyer.email, subject: news, paragraphs });
  }
}
