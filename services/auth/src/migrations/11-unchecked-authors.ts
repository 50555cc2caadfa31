import type { Migration } from '@forecourt/platform';

/** Marks the dealerships that `DepartedAuthors` has to check. */
export const markUncheckedAuthors: Migration['up'] = async (db) => {
  const action = { $in: ['webhook.added', 'feed.configured'] };
  const $in = await db.collection('auditEvents').distinct('businessId', { action });
  await db
    .collection('dealerships')
    .updateMany({ _id: { $in } }, { $set: { hasUncheckedAuthors: true } });
};
