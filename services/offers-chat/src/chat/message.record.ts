import { MESSAGE_STATUS, type Message, type Side } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import type { OfferRecord } from '../offers/offer.records';

@Schema(storedIn('messages'))
export class MessageRecord {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) offerId!: string;
  @Prop({ type: Number }) sequence!: number;
  @Prop({ type: String }) senderType!: Side;
  /** The person or buyer who wrote it. */
  @Prop({ type: String }) senderId!: string;
  @Prop({ type: String }) body!: string;
  @Prop({ type: String }) clientId!: string | null;
  @Prop({ type: Date }) sentAt!: Date;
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
