import { HOUR_MS, MINUTE_MS } from '@forecourt/contracts';
import { addRateLimits, fromNow } from '@forecourt/platform';
import type { mongo } from 'mongoose';

/** Where each limit used to be counted. `at` names a date or a list of dates. */
const EARLIER_COUNTS = [
  { from: 'offerAllowances', at: 'usedAt', key: ['buyer:', '$_id', ':offers'], ms: HOUR_MS },
  { from: 'leads', at: 'byHandAt', key: ['dealership:', '$businessId', ':leads'], ms: HOUR_MS },
  {
    from: 'messages',
    only: { senderType: 'buyer' },
    at: 'sentAt',
    key: ['buyer:', '$senderId', ':messages'],
    ms: MINUTE_MS,
  },
];

export async function moveToRateLimiter(db: mongo.Db): Promise<void> {
  await addRateLimits(db);
  for (const { from, only, at, key, ms } of EARLIER_COUNTS) {
    const recent = { $match: { ...only, [at]: { $gt: fromNow(-ms) } } };
    const pipeline = [
      recent,
      { $unwind: `$${at}` },
      recent,
      { $group: { _id: { $concat: key }, uses: { $push: { $add: [`$${at}`, ms] } } } },
      { $set: { expiresAt: { $max: '$uses' } } },
      { $merge: { into: 'rateLimits', whenMatched: 'keepExisting' } },
    ];
    await db.collection(from).aggregate(pipeline).toArray();
  }

  await db.dropCollection('offerAllowances');
  await dropIndex(db.collection('messages'), 'senderId_1_sentAt_1');
  await dropIndex(db.collection('leads'), 'businessId_1_byHandAt_1');
  await db.collection('leads').updateMany({}, { $unset: { byHandAt: '' } });
}

async function dropIndex(collection: mongo.Collection, name: string): Promise<void> {
  if (await collection.indexExists(name)) await collection.dropIndex(name);
}
