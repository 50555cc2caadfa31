import { createCollections, type Migration } from '@forecourt/platform';
import { addNegotiation } from './migrations/3-negotiation';
import { addInbox } from './migrations/4-inbox';
import { addLeads } from './migrations/5-leads';
import { addBuyerData } from './migrations/6-buyer-data';
import { addRelistings } from './migrations/8-relistings';
import { moveToRateLimiter } from './migrations/9-rate-limits';

export const MIGRATIONS: Migration[] = [
  {
    number: 1,
    summary: 'offers, deals and messages',
    up: (db) =>
      createCollections(db, {
        offers: [
          { key: { businessId: 1, _id: -1 } },
          { key: { businessId: 1, vehicleId: 1, _id: -1 } },
          { key: { buyerId: 1, _id: -1 } },
        ],
        deals: [{ key: { 'accepting.sweepAt': 1 }, sparse: true }],
        messages: [
          { key: { offerId: 1, sequence: 1 }, unique: true },
          {
            key: { offerId: 1, senderType: 1, clientId: 1 },
            unique: true,
            partialFilterExpression: { clientId: { $gt: '' } },
          },
        ],
        outbox: [{ key: { channel: 1, dueAt: 1 } }],
      }),
  },
  {
    number: 2,
    summary: 'tickets for offers',
    async up(db) {
      await db
        .collection('offers')
        .updateMany({ ticket: { $exists: false } }, { $set: { ticket: 0 } });
      await db
        .collection('deals')
        .updateMany({ offersFrom: { $exists: false } }, { $set: { offersFrom: 0, endedBelow: 0 } });
    },
  },
  { number: 3, summary: 'expiry, rules, blocks and disputes', up: addNegotiation },
  { number: 4, summary: 'read marks, assignment and saved replies', up: addInbox },
  { number: 5, summary: 'leads, alerts and views', up: addLeads },
  { number: 6, summary: 'buyers who delete their account', up: addBuyerData },
  {
    number: 7,
    summary: 'buyers who change their details',
    up: (db) => createCollections(db, { buyers: [] }),
  },
  { number: 8, summary: 'sales whose car was relisted', up: addRelistings },
  { number: 9, summary: 'one rate limiter', up: moveToRateLimiter },
];
