import { Injectable, Module } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { unauthenticated } from './core';
import { storedIn, withModels } from './database/records';

@Schema(storedIn('buyerFences'))
class ErasureRecord {
  /** The buyer's id. */
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: Number }) passes!: number;
  @Prop({ type: Boolean }) isClosed?: true;
}

const accountIsGone = () => unauthenticated('This account has been deleted.');

/**
 * A service caches a session for a moment after its buyer has deleted the account. Storing their
 * details and erasing them both write this one document, so the details land either before the
 * erasure, which then finds them, or not at all.
 */
@Injectable()
export class ErasedBuyers {
  constructor(@InjectModel(ErasureRecord.name) private readonly records: Model<ErasureRecord>) {}

  /** Call inside the transaction that makes a record with the buyer's details. */
  async assertNotErased(buyerId: string, refusal = accountIsGone): Promise<void> {
    const record = await this.records
      .findByIdAndUpdate(buyerId, { $inc: { passes: 1 } }, { upsert: true })
      .lean();
    if (record?.isClosed) throw refusal();
  }

  /** Call before looking for what to erase, and outside any transaction. */
  async markErased(buyerId: string): Promise<void> {
    await this.records.updateOne({ _id: buyerId }, { $set: { isClosed: true } }, { upsert: true });
  }
}

@Module({
  imports: [withModels(ErasureRecord)],
  providers: [ErasedBuyers],
  exports: [ErasedBuyers],
})
export class ErasedBuyersModule {}
