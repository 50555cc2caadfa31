import { createCollections, type Migration } from '@forecourt/platform';

export const addListingReports: Migration['up'] = (db) =>
  createCollections(db, {
    listingReports: [
      { key: { status: 1, _id: 1 } },
      { key: { vehicleId: 1, status: 1 } },
      { key: { 'buyer.id': 1, _id: 1 } },
    ],
    buyerFences: [],
    vehicles: [
      {
        key: { 'takedown.vin': 1, businessId: 1 },
        partialFilterExpression: { 'takedown.vin': { $exists: true } },
      },
    ],
  });
