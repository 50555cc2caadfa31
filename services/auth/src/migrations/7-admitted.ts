import type { Migration } from '@forecourt/platform';

/** Only the audit log remembers the approval of a dealership that has since lost it. */
export const markAdmitted: Migration['up'] = async (db) => {
  const admittedEarlier = await db
    .collection<{ businessId: string }>('auditEvents')
    .distinct('businessId', {
      action: 'dealership.reviewed',
      detail: /Now approved\.|Bypass o(n|ff)\./,
    });
  await db.collection<{ _id: string }>('dealerships').updateMany(
    {
      $or: [
        { verificationStatus: 'approved' },
        { isBypass: true },
        { _id: { $in: admittedEarlier } },
      ],
    },
    { $set: { wasAdmitted: true } },
  );
};
