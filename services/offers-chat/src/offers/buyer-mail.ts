import { Mailer, ServiceConfig } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { newsOfMove, reminderOf, type News } from './buyer-news';
import type { HistoryEntry, OfferRecord } from './offer.records';

/** Call inside the transaction that gives the reason for the mail. */
@Injectable()
export class BuyerMail {
  constructor(
    private readonly config: ServiceConfig,
    private readonly mailer: Mailer,
  ) {}

  async moved(offer: OfferRecord, entry: HistoryEntry): Promise<void> {
    const news = newsOfMove(offer, entry);
    if (news) await this.send(offer, news, entry.note);
  }

  remind(offer: OfferRecord): Promise<void> {
    return this.send(offer, reminderOf(offer), null);
  }

  private async send(
    { _id, buyer, erasedAt }: OfferRecord,
    { subject, text }: News,
    note: string | null,
  ) {
    if (erasedAt) return;
    const mail = {
      to: buyer.email,
      subject,
      paragraphs: [`Hello ${buyer.fullName},`, text, ...(note ? [`They wrote: ${note}`] : [])],
      link: { label: 'See your offer', url: this.config.absoluteUrl(`/shop/offers/${_id}`) },
    };
    await this.mailer.send(mail, { awaited: false });
  }
}
