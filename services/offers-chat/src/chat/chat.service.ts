import {
  LIMITS,
  MINUTE_MS,
  toSpecMessage,
  toSpecOffer,
  type Conversation,
  type DealerCaller,
  type Message,
} from '@forecourt/contracts';
import {
  AppError,
  AuditTrail,
  Transactions,
  conflict,
  isDuplicateKey,
  notFound,
  tooManyRequests,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { BlockedBuyers } from '../blocks/blocked-buyers';
import { auditRecordOf, type OfferRecord } from '../offers/offer.records';
import { Offers, type Party } from '../offers/offers.collection';
import { buyerIsGone } from '../offers/refusals';
import type { ConversationQuery, MessageBody, MessageSpan } from './chat.inputs';
import { toMessage } from './message.record';
import { Messages, senderOf } from './messages';

const within = (offerId: string, { after = 0, before = Infinity }: MessageSpan) => ({
  offerId,
  sequence: { $gt: after, $lt: before },
});

@Injectable()
export class ChatService {
  constructor(
    private readonly messages: Messages,
    private readonly offers: Offers,
    private readonly blocked: BlockedBuyers,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
  ) {}

  async page(party: Party, offerId: string, list: ListQuery<MessageSpan>): Promise<Page<Message>> {
    const offer = await this.offers.getFor(party, offerId);
    const page = await this.messages.of(offer).page(within(offerId, list.filter), list);
    return page.map((message) => toMessage(message, offer));
  }

  async conversation(
    caller: DealerCaller,
    id: string,
    query: ConversationQuery,
  ): Promise<Conversation> {
    const offer =
      (await this.offers.of(caller).findOne({ _id: id })) ?? (await this.latestOn(caller, id));
    if (!offer) throw notFound('conversation');

    const { limit, after } = query;
    const fromTheEnd = limit !== undefined && after === undefined;
    const messages = await this.messages
      .of(offer)
      .find(within(offer._id, query), { sort: { sequence: fromTheEnd ? -1 : 1 }, limit });
    if (fromTheEnd) messages.reverse();

    const wire = this.offers.toWire(offer, 'business');
    const { _id, vehicle, buyer } = toSpecOffer(wire);
    return {
      _id,
      vehicle,
      buyer,
      messages: messages.map((message) => toSpecMessage(toMessage(message, offer))),
      messageCount: wire.messageCount,
      lastSeen: wire.lastSeen,
    };
  }

  /** Stored before it is acknowledged. A repeated `clientId` answers the first message again. */
  async send(party: Party, offerId: string, draft: MessageBody): Promise<Message> {
    try {
      return await this.transactions.runSerialized(offerId, () =>
        this.store(party, offerId, draft),
      );
    } catch (error) {
      // A resend is rare, so it is looked for only once its index or a limit has refused it.
      const isRefused = error instanceof AppError && [403, 429].includes(error.status);
      if (!draft.clientId || !(isRefused || isDuplicateKey(error))) throw error;
      const earlier = await this.transactions.run(() => this.firstCopy(party, offerId, draft));
      if (!earlier) throw error;
      return earlier;
    }
  }

  private async store(party: Party, offerId: string, { body, clientId }: MessageBody) {
    const offer = await this.offers.getFor(party, offerId);
    if (offer.erasedAt) throw buyerIsGone();
    if (party.kind === 'buyer') {
      await this.blocked.assertNotBlocked(offer);
      await this.assertNotFlooding(offer);
    } else {
      await this.audit.record(party, { action: 'offer.messaged', record: auditRecordOf(offer) });
    }
    return this.messages.append(offer, senderOf(party), { body, clientId });
  }

  /** Call inside a transaction, whose commit waits until the copy can no longer be lost. */
  private async firstCopy(party: Party, offerId: string, { body, clientId }: MessageBody) {
    const offer = await this.offers.getFor(party, offerId);
    const { senderType } = senderOf(party);
    const earlier = await this.messages.of(offer).findOne({ offerId, senderType, clientId });
    if (earlier && earlier.body !== body) {
      throw conflict('client_id_used', 'This clientId belongs to another message. Use a new one.');
    }
    return earlier && toMessage(earlier, offer);
  }

  /** The one that began or was written in last. A move is no part of a conversation. */
  private async latestOn(caller: DealerCaller, vehicleId: string): Promise<OfferRecord | null> {
    const offers = this.offers.of(caller);
    const [begun, written] = await Promise.all([
      offers.findOne({ vehicleId }, { sort: { createdAt: -1 } }),
      offers.findOne({ vehicleId }, { sort: { 'inbox.lastMessage.sentAt': -1 } }),
    ]);
    const writtenAt = written?.inbox.lastMessage?.sentAt;
    return begun && writtenAt && writtenAt >= begun.createdAt ? written : begun;
  }

  /**
   * Counts the stored messages, so replicas agree and a resend is free. A dealer's reply starts the
   * count again: the limit is against flooding, and not against a lively conversation.
   */
  private async assertNotFlooding({ buyerId, inbox }: OfferRecord): Promise<void> {
    const limit = LIMITS.chat.messagesPerBuyerPerMinute;
    const since = new Date(Math.max(Date.now() - MINUTE_MS, inbox.repliedAt?.getTime() ?? 0));
    const recent = await this.messages.acrossDealerships.countDocuments({
      senderType: 'buyer',
      senderId: buyerId,
      sentAt: { $gt: since },
    });
    if (recent >= limit) {
      throw tooManyRequests(`You can send ${limit} messages a minute. Wait a moment, then resend.`);
    }
  }
}
