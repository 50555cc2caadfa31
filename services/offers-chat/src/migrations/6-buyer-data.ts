import { createCollections, type Migration } from '@forecourt/platform';

export const addBuyerData: Migration['up'] = (db) =>
  createCollections(db, {
    buyerFences: [],
    leads: [{ key: { offerId: 1 } }],
    alerts: [{ key: { offerId: 1 } }],
    blockedBuyers: [{ key: { buyerId: 1 } }],
  });
