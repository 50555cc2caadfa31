import type { Migration } from '@forecourt/platform';

/** Public search reads an in-memory copy, so these only slowed every write down. */
export const dropStorefrontIndexes: Migration['up'] = async (db) => {
  const vehicles = db.collection('vehicles');
  for (const name of ['on_sale', 'on_sale_by_dealership']) {
    if (await vehicles.indexExists(name)) await vehicles.dropIndex(name);
  }
};
