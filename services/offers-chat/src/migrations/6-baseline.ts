import { createCollections, type Migration } from '@forecourt/platform';

export const baseline: Migration['up'] = (db) =>
  createCollections(db, {
    alertchoices: [{ key: { businessId: 1 } }],
    alertpauses: [{ key: { until: 1 }, expireAfterSeconds: 0 }],
    alerts: [{ key: { dueAt: 1 } }, { key: { audienceId: 1, dueAt: 1 } }, { key: { offerId: 1 } }],
    blockedBuyers: [{ key: { businessId: 1, buyerId: 1 }, unique: true }, { key: { buyerId: 1 } }],
    buyerFences: [],
    deals: [{ key: { 'accepting.sweepAt': 1 }, sparse: true }],
    leads: [
      { key: { businessId: 1, createdAt: -1, _id: -1 } },
      { key: { businessId: 1, byHandAt: 1 } },
      { key: { offerId: 1 } },
    ],
    listingCopies: [],
    messages: [
      { key: { offerId: 1, sequence: 1 }, unique: true },
      {
        key: { offerId: 1, senderType: 1, clientId: 1 },
        unique: true,
        partialFilterExpression: { clientId: { $gt: '' } },
      },
      { key: { senderId: 1, sentAt: 1 }, partialFilterExpression: { senderType: 'buyer' } },
    ],
    offerAllowances: [],
    offerRules: [{ key: { businessId: 1, vehicleId: 1 }, unique: true }],
    offers: [
      { key: { businessId: 1, _id: -1 } },
      { key: { businessId: 1, vehicleId: 1, _id: -1 } },
      { key: { buyerId: 1, _id: -1 } },
      { key: { expiresAt: 1 }, partialFilterExpression: { status: 'active' } },
      { key: { reminded: 1, expiresAt: 1 }, partialFilterExpression: { status: 'active' } },
      {
        key: { 'dispute.openedAt': -1, _id: -1 },
        partialFilterExpression: { 'dispute.openedAt': { $exists: true } },
      },
      {
        key: {
          businessId: 1,
          'inbox.isWaiting': -1,
          'inbox.waitingSince': 1,
          lastActivityAt: -1,
          _id: -1,
        },
      },
      { key: { businessId: 1, createdAt: 1 } },
      { key: { businessId: 1, closedAt: 1 } },
    ],
    outbox: [{ key: { channel: 1, dueAt: 1 } }],
    savedReplies: [{ key: { businessId: 1, titleKey: 1 }, unique: true }],
    views: [{ key: { businessId: 1, at: 1 } }],
    visits: [{ key: { network: 1 } }, { key: { until: 1 }, expireAfterSeconds: 0 }],
  });
