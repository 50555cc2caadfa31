import { createCollections, type Migration } from '@forecourt/platform';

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

const DAY_SECONDS = 86_400;

export const baseline: Migration['up'] = (db) =>
  createCollections(db, {
    auctions: [{ key: { startsAt: 1, _id: 1 } }],
    buyerFences: [],
    dealerships: [{ key: { listed: 1, _id: 1 } }],
    failedJobs: [
      { key: { kind: 1, subjectId: 1 }, unique: true },
      { key: { expiresAt: 1 }, expireAfterSeconds: 0 },
    ],
    feedBatches: [
      { key: { runId: 1, number: 1 }, unique: true },
      { key: { at: 1 }, expireAfterSeconds: 91 * DAY_SECONDS },
    ],
    feedChanges: [{ key: { at: 1 }, expireAfterSeconds: 30 * DAY_SECONDS }],
    feedFiles: [{ key: { fileId: 1 } }, { key: { at: 1 }, expireAfterSeconds: 15 * DAY_SECONDS }],
    feedRuns: [
      { key: { businessId: 1, _id: -1 } },
      { key: { dueAt: 1 } },
      { key: { finishedAt: 1 }, expireAfterSeconds: 90 * DAY_SECONDS },
      { key: { fileId: 1 } },
      {
        name: 'one_running',
        key: { businessId: 1 },
        unique: true,
        partialFilterExpression: { status: 'running' },
      },
    ],
    feeds: [
      { key: { businessId: 1 }, unique: true },
      { key: { nextRunAt: 1 } },
      { key: { pushDigest: 1 } },
      { key: { 'routes.businessId': 1 } },
    ],
    keptPhotos: [{ key: { checkAt: 1 } }],
    listingReports: [
      { key: { status: 1, _id: 1 } },
      { key: { vehicleId: 1, status: 1 } },
      { key: { 'buyer.id': 1, _id: 1 } },
    ],
    movedCars: [{ key: { keys: 1, businessId: 1 } }, { key: { vehicleId: 1 } }],
    outbox: [{ key: { channel: 1, dueAt: 1 } }],
    syndication: [{ key: { tokenDigest: 1 } }],
    vehicles: [
      { key: { businessId: 1, archivedBy: 1, _id: -1 } },
      { key: { businessId: 1, stockNumber: 1, vin: 1 } },
      { key: { sellingStatus: 1, enabled: 1, archivedBy: 1, _id: -1 } },
      { key: { vin: 1, businessId: 1 } },
      {
        name: 'one_live_car_per_vin',
        key: { businessId: 1, vin: 1 },
        unique: true,
        partialFilterExpression: {
          vin: { $type: 'string' },
          archivedBy: { $type: 'null' },
          sellingStatus: { $in: ['available', 'pending'] },
        },
      },
      { name: 'by_makeKey', key: { archivedBy: 1, businessId: 1, makeKey: 1, _id: 1, make: 1 } },
      {
        name: 'filters',
        key: {
          archivedBy: 1,
          businessId: 1,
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
        key: { auctionIds: 1, archivedBy: 1, businessId: 1, _id: 1 },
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
      {
        name: 'stored_photos',
        key: { 'photos.imageKey': 1 },
        // A vehicle that a sync has just made has only links, and so costs this index nothing.
        partialFilterExpression: { 'photos.imageKey': { $exists: true } },
      },
      {
        key: { 'takedown.vin': 1, businessId: 1 },
        partialFilterExpression: { 'takedown.vin': { $exists: true } },
      },
      // `archivedBy` leads, so that the planner does not weigh these for lookups by id, VIN or stock number.
      ...SORTED_FIELDS.map((field) => ({
        name: `by_${field}`,
        key: { archivedBy: 1, businessId: 1, [field]: 1, _id: 1 },
      })),
    ],
    webhookDeliveries: [
      { key: { businessId: 1, _id: -1 } },
      { key: { webhookId: 1, eventId: 1 }, unique: true },
      {
        name: 'waiting',
        key: { webhookId: 1, dueAt: 1, _id: 1 },
        partialFilterExpression: { status: 'waiting' },
      },
      { key: { expiresAt: 1 }, expireAfterSeconds: 0 },
    ],
    webhooks: [{ key: { businessId: 1, _id: -1 } }],
  });
