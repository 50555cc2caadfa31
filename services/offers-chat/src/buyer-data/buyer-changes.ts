import type { Events } from '@forecourt/contracts';
import { AppError, ErasedBuyers, InternalServer, Transactions } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { BlockedBuyers } from '../blocks/blocked-buyers';
import { BuyerCopy } from '../offers/buyer-copy';
import { OPEN } from '../offers/offer.records';
import { Offers } from '../offers/offers.collection';
import { buyerIsGone } from '../offers/refusals';
import { RealtimeGateway } from '../realtime/realtime.gateway';

/** Carries a buyer's new name or phone number to everything that shows it to a dealer. */
@Injectable()
export class BuyerChanges {
  constructor(
    @InjectModel(BuyerCopy.name) private readonly copies: Model<BuyerCopy>,
    private readonly offers: Offers,
    private readonly blocked: BlockedBuyers,
    private readonly fence: ErasedBuyers,
    private readonly realtime: RealtimeGateway,
    private readonly transactions: Transactions,
    internal: InternalServer,
  ) {
    internal.on('buyer', (event) => this.handle(event));
  }

  private async handle(event: Events['buyer']): Promise<void> {
    try {
      await this.transactions.run(() => this.copy(event));
    } catch (error) {
      // A change that arrives after the account's deletion must not bring the name back.
      if (!(error instanceof AppError && error.code === buyerIsGone().code)) throw error;
    }
  }

  private async copy({ buyerId, version, fullName, phoneNumber }: Events['buyer']): Promise<void> {
    // A new offer passes the fence too, so it is either found here or reads the new copy.
    await this.fence.assertNotErased(buyerId, buyerIsGone);
    if (await this.copies.exists({ _id: buyerId, version: { $gte: version } })) return;

    const $set = { version, fullName, phoneNumber };
    await this.copies.updateOne({ _id: buyerId }, { $set }, { upsert: true });
    await this.blocked.acrossDealerships.updateMany({ buyerId }, { $set: { fullName } });
    await this.offers.acrossDealerships.updateMany(
      { buyerId },
      { $set: { 'buyer.fullName': fullName, 'buyer.phoneNumber': phoneNumber } },
    );

    const open = await this.offers.acrossDealerships
      .find({ buyerId, status: OPEN }, 'businessId vehicleId')
      .lean();
    this.transactions.afterCommit(() => open.forEach((one) => this.realtime.announceInbox(one)));
  }
}
