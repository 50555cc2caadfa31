import { createCollections } from '@forecourt/platform';
import type { mongo } from 'mongoose';

const SORTED_FIELDS = [
  'title',
  'priceCents',
  'year',
  'model',
  'vin',
  'stockNumber',
  'numberOfOffers',
  'updatedAt',
  'listedAt',
  'odometerKm',
];

// `archivedBy` leads, so that the planner does not weigh these for lookups by id, VIN or stock number.
const LOT = { archivedBy: 1, businessId: 1 };

const NEW_FIELDS = {
  titleStatus: null,
  listedAt: '$createdAt',
  // Earlier prices are unknown. This one has held at least since the last change.
  priceHistory: [{ priceCents: '$priceCents', at: '$updatedAt' }],
  soldPriceCents: null,
  soldAt: { $cond: [{ $eq: ['$sellingStatus', 'sold'] }, '$updatedAt', null] },
  auctionIds: [],
  lastTicket: '$numberOfOffers',
  offersFrom: 0,
  submission: null,
  searchText: {
    $reduce: {
      input: '$searchTerms',
      initialValue: '',
      in: { $concat: ['$$value', ' ', '$$this'] },
    },
  },
  makeKey: { $cond: ['$make', { $toLower: '$make' }, null] },
  odometerKm: {
    $cond: [
      { $eq: ['$odometer.unit', 'mi'] },
      { $round: { $multiply: ['$odometer.value', 1.609344] } },
      { $ifNull: ['$odometer.value', null] },
    ],
  },
};

export async function addInventory(db: mongo.Db): Promise<void> {
  await db
    .collection('vehicles')
    .updateMany({ listedAt: { $exists: false } }, [
      { $set: NEW_FIELDS },
      { $unset: 'searchTerms' },
    ]);

  await createCollections(db, {
    vehicles: [
      ...SORTED_FIELDS.map((field) => ({
        name: `by_${field}`,
        key: { ...LOT, [field]: 1, _id: 1 },
      })),
      { name: 'by_makeKey', key: { ...LOT, makeKey: 1, _id: 1, make: 1 } },
      {
        name: 'filters',
        key: {
          ...LOT,
          _id: 1,
          sellingStatus: 1,
          enabled: 1,
          makeKey: 1,
          year: 1,
          priceCents: 1,
          listedAt: 1,
          searchText: 1,
        },
      },
      {
        name: 'auction_entries',
        key: { auctionIds: 1, ...LOT, _id: 1 },
        partialFilterExpression: { auctionIds: { $gt: '' } },
      },
      {
        name: 'renamed_feed_cars',
        key: { feedKey: 1, businessId: 1 },
        partialFilterExpression: { lockedFields: { $in: ['vin', 'stockNumber'] } },
      },
      {
        name: 'one_car_per_submission',
        key: { 'submission.clientId': 1, businessId: 1 },
        unique: true,
        partialFilterExpression: { 'submission.clientId': { $gt: '' } },
      },
    ],
    movedCars: [{ key: { keys: 1, businessId: 1 } }, { key: { vehicleId: 1 } }],
    auctions: [{ key: { startsAt: 1, _id: 1 } }],
  });
}
