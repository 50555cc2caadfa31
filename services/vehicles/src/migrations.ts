import { addFailedJobs, createCollections, type Migration } from '@forecourt/platform';
import { clearInventedStoreCodes } from './migrations/10-store-codes';
import { retryHeicFeedPhotos } from './migrations/11-heic-feed-photos';
import { queueCopiedFeedPhotos } from './migrations/12-compare-feed-photos';
import { addInventory } from './migrations/2-inventory';
import { addImports } from './migrations/3-feeds';
import { addPhotoMirror } from './migrations/4-photo-mirror';
import { addStorefront } from './migrations/5-storefront';
import { addSyndication } from './migrations/6-syndication';
import { addListingReports } from './migrations/7-listing-reports';
import { addWebhooks } from './migrations/8-webhooks';
import { addAvatarIndex } from './migrations/13-public-photos';
import { addSharedLimits } from './migrations/14-shared-limits';
import { dropStorefrontIndexes } from './migrations/15-drop-storefront-indexes';

const DAY_SECONDS = 86_400;

export const MIGRATIONS: Migration[] = [
  {
    number: 1,
    summary: 'vehicles, dealership summaries and feeds',
    up: (db) =>
      createCollections(db, {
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
        ],
        dealerships: [{ key: { listed: 1, _id: 1 } }],
        feeds: [{ key: { businessId: 1 }, unique: true }, { key: { nextRunAt: 1 } }],
        feedRuns: [
          { key: { businessId: 1, _id: -1 } },
          { key: { dueAt: 1 } },
          { key: { finishedAt: 1 }, expireAfterSeconds: 90 * DAY_SECONDS },
          {
            name: 'one_running_and_one_waiting',
            key: { businessId: 1, status: 1 },
            unique: true,
            partialFilterExpression: { status: { $in: ['queued', 'running'] } },
          },
        ],
        stagedRows: [
          { key: { runId: 1, row: 1 } },
          { key: { runId: 1, key: 1 } },
          { key: { runId: 1, stockKey: 1 } },
        ],
        feedChanges: [{ key: { at: 1 }, expireAfterSeconds: 30 * DAY_SECONDS }],
        outbox: [{ key: { channel: 1, dueAt: 1 } }],
      }),
  },
  { number: 2, summary: 'inventory fields, list indexes and auctions', up: addInventory },
  { number: 3, summary: 'imports, previews and undo', up: addImports },
  { number: 4, summary: 'copies of feed photos', up: addPhotoMirror },
  { number: 5, summary: 'storefront search', up: addStorefront },
  { number: 6, summary: 'advertising feeds', up: addSyndication },
  { number: 7, summary: 'reported listings', up: addListingReports },
  { number: 8, summary: 'webhooks', up: addWebhooks },
  { number: 9, summary: 'failed jobs', up: addFailedJobs },
  { number: 10, summary: 'store codes that no dealer gave', up: clearInventedStoreCodes },
  { number: 11, summary: 'another try at HEIC feed photos', up: retryHeicFeedPhotos },
  { number: 12, summary: 'comparing copies of feed photos', up: queueCopiedFeedPhotos },
  { number: 13, summary: 'finding the vehicle of a photo', up: addAvatarIndex },
  { number: 14, summary: 'limits on reports and photo hosts', up: addSharedLimits },
  { number: 15, summary: 'dropping the unused storefront indexes', up: dropStorefrontIndexes },
];
