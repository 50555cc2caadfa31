import {
  TYPING,
  toSpecMessage,
  toSpecOffer,
  type Conversation,
  type DealerCaller,
  type Message,
  type ReadMarks,
  type Typing,
} from '@forecourt/contracts';
import {
  AppError,
  AuditTrail,
  RateLimiter,
  Transactions,
  conflict,
  isDuplicateKey,
  notFound,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { BlockedBuyers } from '../blocks/blocked-buyers';
import { stateWith } from '../core/inbox-state';
import { Messages, toMessage, type Sender } from '../core/message.record';
import { auditRecordOf } from '../core/offer-audit';
import { OfferWriter } from '../core/offer-writer';
import type { OfferRecord } from '../core/offer.record';
import { Offers, sideOf, type Party } from '../core/offers.collection';
import { messageLimitOf } from '../core/buyer-limits';
import { buyerErased } from '../core/refusals';
import { RealtimeGateway } from '../realtime/realtime.gateway';
import type { ConversationQuery, MessageBody, MessageSpan } from './chat.inputs';

const within = (offerId: string, { after = 0, before = Infinity }: MessageSpan) => ({
  offerId,
  sequence: { $gt: after, $lt: before },
});

function senderOf(party: Party): Sender {
  const senderId = party.kind === 'dealer' ? party.personId : party.buyerId;
  return { senderType: sideOf(party), senderId, sessionId: party.sessionId };
}

@Injectable()
export class ChatService {
  private readonly recentlyTyping = new LRUCache<string, true>({
    max: 50_000,
    ttl: TYPING.everyMs / 2,
  });

  constructor(
    private readonly messages: Messages,
    private readonly offers: Offers,
    private readonly writer: OfferWriter,
    private readonly rateLimiter: RateLimiter,
    private readonly blocked: BlockedBuyers,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
    private readonly realtime: RealtimeGateway,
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

  /** A mark only moves forward, and never past the latest message. */
  markSeen(party: Party, offerId: string, sequence = Infinity): Promise<ReadMarks> {
    const side = sideOf(party);
    return this.transactions.runSerialized(offerId, async () => {
      const offer = await this.offers.getFor(party, offerId);
      const reached = Math.min(sequence, offer.messageCount);
      const earlier = offer.inbox.lastSeen;
      if (reached <= earlier[side]) return { offerId, lastSeen: earlier };

      const lastSeen = { ...earlier, [side]: reached };
      await this.writer.update(offer, { inbox: stateWith(offer, { lastSeen }) });
      this.transactions.afterCommit(() => {
        this.realtime.announceSeen(offer, { offerId, lastSeen });
        if (side === 'business') this.realtime.announceInbox(offer);
      });
      return { offerId, lastSeen };
    });
  }

  async typing(party: Party, offerId: string): Promise<Typing> {
    const offer = await this.offers.getFor(party, offerId);
    if (party.kind === 'buyer') await this.blocked.assertNotBlocked(offer);
    const senderType = sideOf(party);
    const key = `${offerId}:${senderType}`;
    if (!this.recentlyTyping.has(key)) {
      this.recentlyTyping.set(key, true);
      this.realtime.announceTyping(offer, offerId, senderType);
    }
    return { offerId, senderType };
  }

  private async store(party: Party, offerId: string, { body, clientId }: MessageBody) {
    const offer = await this.offers.getFor(party, offerId);
    if (offer.erasedAt) throw buyerErased();
    if (party.kind === 'buyer') {
      await this.blocked.assertNotBlocked(offer);
      await this.limitFlooding(offer);
    } else {
      await this.audit.record(party, { action: 'offer.messaged', record: auditRecordOf(offer) });
    }
    return (await this.writer.addMessage(offer, senderOf(party), { body, clientId })).message;
  }

  /** Call inside a transaction, whose commit waits until the copy can no longer be lost. */
  private async firstCopy(party: Party, offerId: string, { body, clientId }: MessageBody) {
    const offer = await this.offers.getFor(party, offerId);
    const senderType = sideOf(party);
    const earlier = await this.messages.of(offer).findOne({ offerId, senderType, clientId });
    if (earlier && earlier.body !== body) {
      throw conflict('client_id_used', 'This clientId belongs to another message. Use a new one.');
    }
    return earlier && toMessage(earlier, offer);
  }

  /** The conversation that was most recently begun or written in. Moves do not count. */
  private async latestOn(caller: DealerCaller, vehicleId: string): Promise<OfferRecord | null> {
    const offers = this.offers.of(caller);
    const [begun, written] = await Promise.all([
      offers.findOne({ vehicleId }, { sort: { createdAt: -1 } }),
      offers.findOne({ vehicleId }, { sort: { 'inbox.lastMessage.sentAt': -1 } }),
    ]);
    const writtenAt = written?.inbox.lastMessage?.sentAt;
    return begun && writtenAt && writtenAt >= begun.createdAt ? written : begun;
  }

  /** A resend is free, because its transaction rolls back. */
  private limitFlooding(offer: OfferRecord): Promise<void> {
    const { key, ...limit } = messageLimitOf(offer);
    const refusal = `You can send ${limit.max} messages a minute. Wait a moment, then resend.`;
    return this.rateLimiter.consume(key, limit, refusal);
  }
}
