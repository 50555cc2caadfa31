import { createCollections } from '@forecourt/platform';
import type { mongo } from 'mongoose';

const BATCH = 200;
const PREVIEW_LENGTH = 140;

interface StoredOffer {
  _id: string;
  status: string;
  action: string | null;
  history: { by: string; automatic: boolean; actorId: string | null; at: Date }[];
  messageCount: number;
  createdAt: Date;
}

interface StoredMessage {
  offerId: string;
  sequence: number;
  senderType: string;
  senderId: string;
  body: string;
  sentAt: Date;
}

export async function addInbox(db: mongo.Db): Promise<void> {
  const offers = db.collection<StoredOffer>('offers');
  const messages = db.collection<StoredMessage>('messages');
  const cursor = offers.find({ 'inbox.lastSeen': { $exists: false } }).batchSize(BATCH);

  while (await cursor.hasNext()) {
    const updates = cursor.readBufferedDocuments().map(async (offer) => ({
      updateOne: {
        filter: { _id: offer._id },
        update: { $set: { inbox: await inboxOf(offer, messages) } },
      },
    }));
    await offers.bulkWrite(await Promise.all(updates));
  }

  await createCollections(db, {
    offers: [
      {
        key: {
          businessId: 1,
          'inbox.isWaiting': -1,
          'inbox.waitingSince': 1,
          lastActivityAt: -1,
          _id: -1,
        },
      },
    ],
    messages: [
      { key: { senderId: 1, sentAt: 1 }, partialFilterExpression: { senderType: 'buyer' } },
    ],
    savedReplies: [{ key: { businessId: 1, titleKey: 1 }, unique: true }],
  });
}

/**
 * No reading was recorded before this. A side has read as far as its own last message, and an offer
 * that has ended is read to its end, so that old business does not flood the inbox.
 */
async function inboxOf(offer: StoredOffer, messages: mongo.Collection<StoredMessage>) {
  const messageBy = async (senderType: string, sequence: 1 | -1) =>
    offer.messageCount === 0
      ? null
      : messages.findOne({ offerId: offer._id, senderType }, { sort: { sequence } });
  const [ourFirst, ours, theirs] = await Promise.all([
    messageBy('business', 1),
    messageBy('business', -1),
    messageBy('buyer', -1),
  ]);
  const last = (ours?.sequence ?? 0) > (theirs?.sequence ?? 0) ? ours : theirs;

  const isOpen = offer.status === 'active' || offer.status === 'accepted';
  const readBy = (own: StoredMessage | null) =>
    isOpen ? (own?.sequence ?? 0) : offer.messageCount;
  const unanswered = isOpen && last === theirs ? theirs : null;
  const waitingSince = offer.action === 'business' ? offer.createdAt : (unanswered?.sentAt ?? null);
  return {
    lastSeen: { business: readBy(ours), buyer: readBy(theirs) },
    lastMessage: last && {
      senderType: last.senderType,
      preview: last.body.slice(0, PREVIEW_LENGTH).replace(/[\ud800-\udbff]$/, ''),
      sentAt: last.sentAt,
    },
    repliedAt: ours?.sentAt ?? null,
    firstReply: firstReplyOf(offer, ourFirst),
    needsReply: unanswered !== null,
    assigneeId: null,
    isWaiting: waitingSince !== null,
    waitingSince,
  };
}

function firstReplyOf({ history }: StoredOffer, message: StoredMessage | null) {
  const move = history.find(({ by, automatic }) => by === 'business' && !automatic);
  if (move && (!message || move.at <= message.sentAt))
    return { at: move.at, actorId: move.actorId };
  return message && { at: message.sentAt, actorId: message.senderId };
}
