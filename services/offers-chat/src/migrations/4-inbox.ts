import { createCollections } from '@forecourt/platform';
import type { mongo } from 'mongoose';

const BATCH = 200;
const PREVIEW_LENGTH = 140;

interface StoredOffer {
  _id: string;
  status: string;
  action: string | null;
  messageCount: number;
  createdAt: Date;
}

interface StoredMessage {
  offerId: string;
  sequence: number;
  senderType: string;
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
  const lastBy = async (senderType: string) =>
    offer.messageCount === 0
      ? null
      : messages.findOne({ offerId: offer._id, senderType }, { sort: { sequence: -1 } });
  const [ours, theirs] = await Promise.all([lastBy('business'), lastBy('buyer')]);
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
    needsReply: unanswered !== null,
    assigneeId: null,
    isWaiting: waitingSince !== null,
    waitingSince,
  };
}
