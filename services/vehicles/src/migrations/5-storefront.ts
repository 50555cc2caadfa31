import { createCollections, type Migration } from '@forecourt/platform';

const ON_SALE = { enabled: true, archivedBy: { $type: 'null' }, sellingStatus: 'available' };

const SEARCHED = {
  makeKey: 1,
  make: 1,
  model: 1,
  bodyStyle: 1,
  fuelType: 1,
  condition: 1,
  year: 1,
  priceCents: 1,
  odometerKm: 1,
  searchText: 1,
};

export const addStorefront: Migration['up'] = (db) =>
  createCollections(db, {
    vehicles: [
      {
        name: 'on_sale',
        key: { _id: 1, businessId: 1, ...SEARCHED },
        partialFilterExpression: ON_SALE,
      },
      {
        name: 'on_sale_by_dealership',
        key: { businessId: 1, _id: 1, ...SEARCHED },
        partialFilterExpression: ON_SALE,
      },
    ],
  });
