import type { Migration } from '@forecourt/platform';

/** Accounts were stored under a dealership's id, and a group's under that of its oldest dealership. */
export const addBillingAccounts: Migration['up'] = async (db) => {
  const dealerships = db.collection('dealerships');
  const unset = { billingAccountId: { $exists: false } };
  const groups = dealerships.aggregate<{ _id: string; oldest: string }>([
    { $match: { groupId: { $ne: null } } },
    { $sort: { createdAt: 1, _id: 1 } },
    { $group: { _id: '$groupId', oldest: { $first: '$_id' } } },
  ]);
  for await (const { _id: groupId, oldest } of groups)
    await dealerships.updateMany({ groupId, ...unset }, { $set: { billingAccountId: oldest } });
  await dealerships.updateMany(unset, [{ $set: { billingAccountId: '$_id' } }]);
  await dealerships.createIndex({ billingAccountId: 1 });
};
