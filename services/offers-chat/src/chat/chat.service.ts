import {
  toSpecMessage,
  toSpecOffer,
  type DealerCaller,
  type Message,
  type SpecConversation,
} from '@forecourt/contracts';
import {
  AuditTrail,
  TenantCollection,
  Transactions,
  conflict,
  newId,
  notFound,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Activity } from '../activity';
import { auditRecordOf } from '../offers/offer.records';
import { Offers, type Party } from '../offers/offers.collection';
import { RealtimeGateway } from '../realtime/realtime.gateway';
import type { CatchUp, MessageBody } from './chat.inputs';
import { MessageRecord, toMessage } from './message.record';

@Injectable()
export class ChatService {
  private readonly messages: TenantCollection<MessageRecord>;

  constructor(
    @InjectModel(MessageRecord.name) model: Model<MessageRecord>,
    private readonly offers: Offers,
    private readonly transactions: Transactions,
    private readonly activity: Activity,
    private readonly audit: AuditTrail,
    private readonly realtime: RealtimeGateway,
  ) {
    this.messages = new TenantCollection(model);
  }

  async page(party: Party, offerId: string, list: ListQuery<CatchUp>): Promise<Page<Message>> {
    const offer = await this.offers.getFor(party, offerId);
    const filter = { offerId, sequence: { $gt: list.filter.after } };
    const page = await this.messages.of(offer).page(filter, list);
    return page.map((message) => toMessage(message, offer));
  }

  async conversation(caller: DealerCaller, id: string, after: number): Promise<SpecConversation> {
    const offers = this.offers.of(caller);
    const offer =
      (await offers.findOne({ _id: id })) ??
      (await offers.findOne({ vehicleId: id }, { sort: { lastActivityAt: -1 } }));
    if (!offer) throw notFound('conversation');

    const messages = await this.messages
      .of(offer)
      .find({ offerId: offer._id, sequence: { $gt: after } }, { sort: { sequence: 1 } });
    const { _id, vehicle, buyer } = toSpecOffer(this.offers.toWire(offer));
    return {
      _id,
      vehicle,
      buyer,
      messages: messages.map((message) => toSpecMessage(toMessage(message, offer))),
    };
  }

  /** Stored before it is acknowledged. A repeated `clientId` answers the first message again. */
  async send(party: Party, offerId: string, { body, clientId }: MessageBody): Promise<Message> {
    const offer = await this.offers.getFor(party, offerId);
    const messages = this.messages.of(offer);
    const [senderType, senderId] =
      party.kind === 'dealer'
        ? (['business', party.personId] as const)
        : (['buyer', party.buyerId] as const);

    return this.transactions.runInTurn(offerId, async () => {
      const earlier = clientId && (await messages.findOne({ offerId, senderType, clientId }));
      if (earlier && earlier.body !== body) {
        throw conflict(
          'client_id_used',
          'This clientId belongs to another message. Use a new one.',
        );
      }
      if (earlier) return toMessage(earlier, offer);

      const sentAt = new Date();
      const counted = await this.offers
        .of(offer)
        .update({ _id: offerId }, { $inc: { messageCount: 1 }, $set: { lastActivityAt: sentAt } });
      if (!counted) throw notFound('offer');

      const stored = await messages.insert({
        _id: newId(),
        offerId,
        sequence: counted.messageCount,
        senderType,
        senderId,
        body,
        clientId: clientId ?? null,
        sentAt,
      });
      if (party.kind === 'dealer') {
        await this.audit.record(party, { action: 'offer.messaged', record: auditRecordOf(offer) });
      }
      await this.activity.wrote(counted, stored);
      const message = toMessage(stored, offer);
      this.transactions.afterCommit(() => this.realtime.announceMessage(message, party));
      return message;
    });
  }
}
