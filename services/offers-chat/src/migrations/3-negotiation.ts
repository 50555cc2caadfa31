import { createCollections } from '@forecourt/platform';
import type { mongo } from 'mongoose';

const TURN_MS = 48 * 3_600_000;

/** An accept rejected its rivals in one transaction, and recorded them as the dealer's own moves. */
const SAME_TRANSACTION_MS = 1000;

const BATCH = 500;

interface ReleasedEntry {
  move: string;
  by: string;
  at: Date;
}

interface ReleasedOffer {
  _id: string;
  businessId: string;
  vehicleId: string;
  status: string;
  history: ReleasedEntry[];
}

export async function addNegotiation(db: mongo.Db): Promise<void> {
  const whileActive = { partialFilterExpression: { status: 'active' } };
  await createCollections(db, {
    offerRules: [{ key: { businessId: 1, vehicleId: 1 }, unique: true }],
    blockedBuyers: [{ key: { businessId: 1, buyerId: 1 }, unique: true }],
    offerAllowances: [],
    listingCopies: [],
  });
  const offers = db.collection<ReleasedOffer>('offers');
  await offers.createIndexes([
    { key: { expiresAt: 1 }, ...whileActive },
    { key: { reminded: 1, expiresAt: 1 }, ...whileActive },
    {
      key: { 'dispute.openedAt': -1, _id: -1 },
      partialFilterExpression: { 'dispute.openedAt': { $exists: true } },
    },
  ]);
  await db
    .collection('deals')
    .updateMany(
      { presenceVersion: { $exists: false } },
      { $set: { presenceVersion: 0, hasLeftFeed: false }, $unset: { closedOfferId: '' } },
    );

  const writes: mongo.AnyBulkWriteOperation<ReleasedOffer>[] = [];
  for await (const offer of offers.find({ reminded: { $exists: false } })) {
    const $set = upgraded(offer, offer.status === 'rejected' && (await wasOutbid(offers, offer)));
    writes.push({ updateOne: { filter: { _id: offer._id }, update: { $set } } });
    if (writes.length === BATCH) await offers.bulkWrite(writes.splice(0));
  }
  if (writes.length > 0) await offers.bulkWrite(writes);
}

async function wasOutbid(offers: mongo.Collection<ReleasedOffer>, offer: ReleasedOffer) {
  const { businessId, vehicleId, history } = offer;
  const rejectedAt = history.find(({ move }) => move === 'reject')?.at.getTime();
  if (rejectedAt === undefined) return false;
  const at = {
    $gte: new Date(rejectedAt - SAME_TRANSACTION_MS),
    $lte: new Date(rejectedAt + SAME_TRANSACTION_MS),
  };
  const winner = { businessId, vehicleId, history: { $elemMatch: { move: 'accept', at } } };
  return (await offers.countDocuments(winner, { limit: 1 })) > 0;
}

/** A waiting offer gets a full turn from now, since nobody was told that it could run out. */
function upgraded({ status, history }: ReleasedOffer, isOutbid: boolean) {
  return {
    history: history.map((entry) => {
      const move = isOutbid && entry.move === 'reject' ? 'outbid' : entry.move;
      const automatic = ['outbid', 'sold', 'deleted'].includes(move);
      return { ...entry, move, by: automatic ? 'system' : entry.by, automatic, note: null };
    }),
    expiresAt: status === 'active' ? new Date(Date.now() + TURN_MS) : null,
    reminded: false,
    suspended: false,
    closedAt: history.find(({ move }) => move === 'close')?.at ?? null,
    dispute: null,
    listingId: null,
  };
}
