import type { Migration } from '@forecourt/platform';

/** The form offered a dealership's id as its store code, and saving the address saved that too. */
export const clearInventedStoreCodes: Migration['up'] = async (db) => {
  await db
    .collection('syndication')
    .updateMany(
      { $expr: { $eq: ['$details.storeCode', '$_id'] } },
      { $set: { 'details.storeCode': '' } },
    );
};
