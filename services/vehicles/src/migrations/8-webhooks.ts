import { createCollections, type Migration } from '@forecourt/platform';

export const addWebhooks: Migration['up'] = (db) =>
  createCollections(db, {
    webhooks: [{ key: { businessId: 1, _id: -1 } }],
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
  });
