import type { Migration } from '@forecourt/platform';
import type { mongo } from 'mongoose';

export const addSafeBilling: Migration['up'] = async (db) => {
  await completeAccounts(db.collection('accounts'));
  await db
    .collection('invoices')
    .updateMany({ payerId: { $exists: false } }, [
      { $set: { payerId: '$businessId', debtAddedCents: 0 } },
    ]);

  // The price may have been changed since, and this month's charges tell what it began with.
  const month = new Date().toISOString().slice(0, 7);
  const prices = db
    .collection('groupCharges')
    .aggregate<{ _id: string; cents: number }>([
      { $match: { month } },
      { $group: { _id: '$mode', cents: { $min: '$priceCents' } } },
    ]);
  for await (const { _id, cents } of prices) {
    await db
      .collection<{ _id: string }>('terms')
      .updateOne({ _id }, { $set: { heldPrice: { month, cents } } });
  }
};

async function completeAccounts(accounts: mongo.Collection): Promise<void> {
  await accounts.createIndex({ payerId: 1 });
  // Whoever subscribes to a price that is not marked as a plan keeps their access.
  await accounts.updateMany({ 'copy.subscription.id': { $exists: true } }, [
    {
      $set: {
        subscriptionIds: ['$copy.subscription.id'],
        'copy.subscription.resumesOnApproval': false,
      },
    },
  ]);
  await accounts.updateMany(
    { 'copy.card.last4': { $exists: true } },
    { $set: { 'copy.card.hasFailed': false } },
  );
  // The next sync stops the renewals of blocked dealerships, and finds earlier refunds.
  await accounts.updateMany(
    { customerIds: { $exists: true } },
    { $set: { dueAt: new Date(), hasUnmatchedDebits: true } },
  );
  await accounts.updateMany({}, { $unset: { hasJoinedGroup: true } });
}
