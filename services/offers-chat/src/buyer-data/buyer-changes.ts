import type { Events } from '@forecourt/contracts';
import { AppError, ErasedBuyers, OnEvent, Transactions } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { BlockedBuyers } from '../blocks/blocked-buyers';
import { BuyerCopy } from '../core/buyer-copy';
import { OfferWriter } from '../core/offer-writer';
import { buyerErased } from '../core/refusals';

/** Carries a buyer's new name or phone number to everything that shows it to a dealer. */
@Injectable()
export class BuyerChanges {
  constructor(
    @InjectModel(BuyerCopy.name) private readonly copies: Model<BuyerCopy>,
    private readonly writer: OfferWriter,
    private readonly blocked: BlockedBuyers,
    private readonly erasedBuyers: ErasedBuyers,
    private readonly transactions: Transactions,
  ) {}

  @OnEvent('buyer')
  async handle(event: Events['buyer']): Promise<void> {
    try {
      await this.transactions.run(() => this.copy(event));
    } catch (error) {
      // A change that arrives after the account's deletion must not bring the name back.
      if (!(error instanceof AppError && error.code === buyerErased().code)) throw error;
    }
  }

  private async copy(event: Events['buyer']): Promise<void> {
    const { buyerId, version, fullName, phoneNumber } = event;
    // This check conflicts with a new offer's, so that offer is updated here or reads the new copy.
    await this.erasedBuyers.assertNotErased(buyerId, buyerErased);
    if (await this.copies.exists({ _id: buyerId, version: { $gte: version } })) return;

    const $set = { version, fullName, phoneNumber };
    await this.copies.updateOne({ _id: buyerId }, { $set }, { upsert: true });
    await this.blocked.acrossDealerships.updateMany({ buyerId }, { $set: { fullName } });
    await this.writer.setBuyerDetails(event);
  }
}
