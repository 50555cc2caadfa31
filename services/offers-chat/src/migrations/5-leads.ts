import { createCollections } from '@forecourt/platform';
import type { mongo } from 'mongoose';

/** It makes no leads or alerts, which would flood a dealership with its own past. */
export async function addLeads(db: mongo.Db): Promise<void> {
  const erasedWhenOver = { key: { until: 1 }, expireAfterSeconds: 0 };
  await createCollections(db, {
    leads: [
      { key: { businessId: 1, createdAt: -1, _id: -1 } },
      { key: { businessId: 1, byHandAt: 1 } },
    ],
    alerts: [{ key: { dueAt: 1 } }, { key: { audienceId: 1, dueAt: 1 } }],
    alertpauses: [erasedWhenOver],
    alertchoices: [{ key: { businessId: 1 } }],
    views: [{ key: { businessId: 1, at: 1 } }],
    visits: [{ key: { network: 1 } }, erasedWhenOver],
    offers: [{ key: { businessId: 1, createdAt: 1 } }, { key: { businessId: 1, closedAt: 1 } }],
  });
}
