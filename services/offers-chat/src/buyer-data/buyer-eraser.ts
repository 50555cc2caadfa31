import { ERASED } from '@forecourt/contracts';
import { ErasedBuyers, InternalServer, Mailer, unavailable } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { BlockedBuyers } from '../blocks/blocked-buyers';
import { MessageRecord } from '../chat/message.record';
import { Allowance } from '../offers/allowances';
import { BuyerCopy } from '../offers/buyer-copy';
import { Offers } from '../offers/offers.collection';
import { OfferEraser } from './offer-eraser';
import { mailWithout } from './queued-mail';

/** Every step skips what is done, so an erasure that is cut short goes on when auth repeats the event. */
@Injectable()
export class BuyerEraser {
  constructor(
    @InjectModel(MessageRecord.name) private readonly messages: Model<MessageRecord>,
    @InjectModel(Allowance.name) private readonly allowances: Model<Allowance>,
    @InjectModel(BuyerCopy.name) private readonly copies: Model<BuyerCopy>,
    private readonly offers: Offers,
    private readonly offerEraser: OfferEraser,
    private readonly blocked: BlockedBuyers,
    private readonly fence: ErasedBuyers,
    private readonly mailer: Mailer,
    internal: InternalServer,
  ) {
    internal.on('buyerErased', ({ buyerId }) => this.erase(buyerId));
  }

  private async erase(buyerId: string): Promise<void> {
    await this.fence.markErased(buyerId);
    await this.blocked.acrossDealerships.deleteMany({ buyerId });
    await this.allowances.deleteOne({ _id: buyerId });
    await this.copies.deleteOne({ _id: buyerId });

    let isComplete = true;
    for await (const offer of this.offers.acrossDealerships
      .find({ buyerId, erasedAt: { $exists: false } })
      .lean()) {
      if (!(await this.offerEraser.erase(offer))) isComplete = false;
    }
    await this.eraseWords(buyerId);
    if (!isComplete) throw unavailable('One of the offers is still being accepted.');
  }

  /** An erased offer gains no more words. They may be too many for its transaction, so they go now. */
  private async eraseWords(buyerId: string): Promise<void> {
    const offers = await this.offers.acrossDealerships
      .find({ buyerId, erasedAt: { $exists: true } }, 'erasedAt')
      .lean();
    const erasedAt = new Map(offers.map((offer) => [offer._id, offer.erasedAt?.getTime()]));

    await this.mailer.rewritePending((mail, queuedAt) =>
      // A later mail names nobody, and tells the dealer of this very deletion.
      mailWithout(mail, (offerId) => queuedAt.getTime() <= (erasedAt.get(offerId) ?? 0)),
    );
    await this.messages.updateMany(
      { offerId: { $in: [...erasedAt.keys()] } },
      { $set: { body: ERASED.words, clientId: null } },
    );
  }
}
