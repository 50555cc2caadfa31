import type { Message } from '@forecourt/contracts';
import { DealershipCollection, Transactions, newId } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Activity } from '../activity';
import { stateAfterMessage } from '../inbox/inbox-state';
import type { OfferRecord } from '../offers/offer.records';
import { Offers, type Party } from '../offers/offers.collection';
import { RealtimeGateway } from '../realtime/realtime.gateway';
import type { MessageBody } from './chat.inputs';
import { MessageRecord, toMessage } from './message.record';

type Sender = Pick<MessageRecord, 'senderType' | 'senderId'> & { sessionId?: string };

export function senderOf(party: Party): Sender {
  const { sessionId } = party;
  return party.kind === 'dealer'
    ? { senderType: 'business', senderId: party.personId, sessionId }
    : { senderType: 'buyer', senderId: party.buyerId, sessionId };
}

@Injectable()
export class Messages extends DealershipCollection<MessageRecord> {
  constructor(
    @InjectModel(MessageRecord.name) model: Model<MessageRecord>,
    private readonly offers: Offers,
    private readonly transactions: Transactions,
    private readonly activity: Activity,
    private readonly realtime: RealtimeGateway,
  ) {
    super(model);
    activity.onQuestion(async (offer, body) => {
      await this.append(
        await offers.reread(offer),
        { senderType: 'buyer', senderId: offer.buyerId },
        { body, isPartOfMove: true },
      );
    });
  }

  /**
   * Call inside the transaction that read the offer, for a sender who may write. Counting the
   * message on its offer gives it its place in the one order: of two that read the same count,
   * one conflicts and starts again.
   */
  async append(
    offer: OfferRecord,
    { senderType, senderId, sessionId }: Sender,
    { body, clientId, isPartOfMove }: MessageBody & { isPartOfMove?: boolean },
  ): Promise<Message> {
    const sentAt = new Date();
    const counts = { messageCount: offer.messageCount + 1, lastActivityAt: sentAt };
    const counted = { ...offer, ...counts };
    const stored = {
      _id: newId(),
      businessId: offer.businessId,
      offerId: offer._id,
      sequence: counts.messageCount,
      senderType,
      senderId,
      body,
      clientId: clientId ?? null,
      sentAt,
    };
    const inbox = stateAfterMessage(counted, stored);
    await this.offers.of(offer).updateMany({ _id: offer._id }, { $set: { ...counts, inbox } });
    await this.of(offer).insertMany([stored]);

    if (!isPartOfMove) await this.activity.wrote({ ...counted, inbox }, stored);
    const message = toMessage(stored, counted);
    this.transactions.afterCommit(() => this.realtime.announceMessage(message, sessionId));
    return message;
  }
}
