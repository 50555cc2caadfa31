import { MESSAGE_STATUS, SIDES, type Message, type Side } from '@forecourt/contracts';
import { DealershipCollection, storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { OfferRecord } from './offer.record';

@Schema(storedIn('messages'))
export class MessageRecord {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) businessId!: string;
  @Prop({ type: String, required: true }) offerId!: string;
  @Prop({ type: Number, required: true }) sequence!: number;
  @Prop({ type: String, required: true, enum: SIDES }) senderType!: Side;
  /** The person or buyer who wrote it. */
  @Prop({ type: String, required: true }) senderId!: string;
  @Prop({ type: String, required: true }) body!: string;
  @Prop({ type: String }) clientId!: string | null;
  @Prop({ type: Date, required: true }) sentAt!: Date;
}

export function toMessage(message: MessageRecord, offer: OfferRecord): Message {
  return {
    id: message._id,
    offerId: offer._id,
    vehicleId: offer.vehicleId,
    buyerId: offer.buyerId,
    buyer: offer.buyerId,
    business: offer.businessId,
    sequence: message.sequence,
    body: message.body,
    senderType: message.senderType,
    sentTime: message.sentAt.toISOString(),
    status: MESSAGE_STATUS.sent,
    clientId: message.clientId,
  };
}

export type Sender = Pick<MessageRecord, 'senderType' | 'senderId'> & { sessionId?: string };

@Injectable()
export class Messages extends DealershipCollection<MessageRecord> {
  constructor(@InjectModel(MessageRecord.name) model: Model<MessageRecord>) {
    super(model);
  }
}
