import { AppError, DealershipCollection, storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

@Schema(storedIn('blockedBuyers'))
export class BlockRecord {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) businessId!: string;
  @Prop({ type: String, required: true }) buyerId!: string;
  @Prop({ type: String, required: true }) fullName!: string;
  @Prop({ type: String, required: true }) email!: string;
  @Prop({ type: Date, required: true }) blockedAt!: Date;
}

type Pair = Pick<BlockRecord, 'businessId' | 'buyerId'>;

@Injectable()
export class BlockedBuyers extends DealershipCollection<BlockRecord> {
  constructor(@InjectModel(BlockRecord.name) model: Model<BlockRecord>) {
    super(model);
  }

  async has({ businessId, buyerId }: Pair): Promise<boolean> {
    return (await this.of({ businessId }).findOne({ buyerId })) !== null;
  }

  async assertNotBlocked(pair: Pair): Promise<void> {
    if (!(await this.has(pair))) return;
    throw new AppError(
      403,
      'buyer_blocked',
      'This dealership is not taking offers or messages from you.',
    );
  }
}
