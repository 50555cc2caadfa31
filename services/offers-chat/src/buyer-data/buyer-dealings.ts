import {
  EXPORT_PAGE,
  type ExportPage,
  type InternalCalls,
  type Message,
  type Offer,
} from '@forecourt/contracts';
import { InternalServer, notFound } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { MessageRecord, toMessage } from '../chat/message.record';
import { OfferPresenter } from '../offers/offer-presenter';
import { Offers } from '../offers/offers.collection';

/** The pages of a buyer's export, in the shapes of their own routes, so nothing of the dealer's slips in. */
@Injectable()
export class BuyerDealings {
  constructor(
    @InjectModel(MessageRecord.name) private readonly messages: Model<MessageRecord>,
    private readonly offers: Offers,
    private readonly presenter: OfferPresenter,
    internal: InternalServer,
  ) {
    internal.answer('dealingsOfBuyer', (page) => this.offersOf(page));
    internal.answer('messagesOfBuyer', (page) => this.messagesOf(page));
  }

  private async offersOf({ buyerId, after }: ExportPage): Promise<Offer[]> {
    const offers = await this.offers.acrossDealerships
      .find({ buyerId, _id: { $gt: after } })
      .sort({ _id: 1 })
      .limit(EXPORT_PAGE)
      .lean();
    return offers.map(await this.presenter.withVehicles('buyer', offers));
  }

  private async messagesOf(page: InternalCalls['messagesOfBuyer']['input']): Promise<Message[]> {
    const { buyerId, offerId, after } = page;
    const offer = await this.offers.acrossDealerships.findOne({ _id: offerId, buyerId }).lean();
    if (!offer) throw notFound('offer');
    const messages = await this.messages
      .find({ offerId, sequence: { $gt: after } })
      .sort({ sequence: 1 })
      .limit(EXPORT_PAGE)
      .lean();
    return messages.map((message) => toMessage(message, offer));
  }
}
