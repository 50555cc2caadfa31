import { createCollections, type Migration } from '@forecourt/platform';
import { moveToRateLimits } from './migrations/10-rate-limits';
import { markSummariesStale } from './migrations/3-summaries';
import { addBrands } from './migrations/4-brands';
import { addApiKeys } from './migrations/5-api-keys';
import { addBuyerData } from './migrations/6-buyer-data';
import { markAdmitted } from './migrations/7-admitted';
import { addBillingAccounts } from './migrations/8-billing-accounts';
import { tightenSignIn } from './migrations/9-sign-in';

export const MIGRATIONS: Migration[] = [
  {
    number: 1,
    summary: 'people, dealerships, buyers, operators and sessions',
    up: (db) =>
      createCollections(db, {
        people: [{ key: { email: 1 }, unique: true }],
        groups: [],
        dealerships: [{ key: { verificationStatus: 1, _id: -1 } }],
        memberships: [{ key: { personId: 1, businessId: 1 }, unique: true }],
        buyers: [{ key: { email: 1 }, unique: true }],
        operators: [{ key: { email: 1 }, unique: true }],
        sessions: [{ key: { expiresAt: 1 }, expireAfterSeconds: 0 }],
        accessChanges: [{ key: { at: 1 }, expireAfterSeconds: 600 }],
        signInCodes: [{ key: { expiresAt: 1 }, expireAfterSeconds: 0 }],
        tallies: [{ key: { expiresAt: 1 }, expireAfterSeconds: 0 }],
        outbox: [{ key: { channel: 1, dueAt: 1 } }],
      }),
  },
  {
    number: 2,
    summary: 'teams, delegate keys, two-step login, password resets and the audit log',
    async up(db) {
      await createCollections(db, {
        auditEvents: [
          { key: { at: -1, _id: -1 } },
          { key: { businessId: 1, at: -1, _id: -1 } },
          { key: { 'record.id': 1 } },
          { key: { 'actor.id': 1 } },
        ],
        delegateKeys: [
          { key: { hash: 1 }, unique: true },
          { key: { businessId: 1, _id: -1 } },
          { key: { expiresAt: 1 } },
        ],
        invitations: [
          { key: { tokenHash: 1 }, unique: true },
          { key: { businessId: 1, email: 1 }, unique: true },
          { key: { expiresAt: 1 }, expireAfterSeconds: 0 },
        ],
        passwordResets: [{ key: { email: 1 } }, { key: { expiresAt: 1 }, expireAfterSeconds: 0 }],
        profilePictures: [],
        twoSteps: [],
      });
      await db.collection('memberships').createIndex({ businessId: 1, role: 1 });
      await db.collection('sessions').createIndex({ subjectId: 1 });

      await db
        .collection('people')
        .updateMany(
          { isEmailProved: { $exists: false } },
          { $set: { isEmailProved: false, pictureKey: null } },
        );
      await db
        .collection('dealerships')
        .updateMany(
          { teamVersion: { $exists: false } },
          { $set: { licenceNumber: null, location: null, teamVersion: 0 } },
        );
    },
  },
  { number: 3, summary: 'groups and places in dealership summaries', up: markSummariesStale },
  { number: 4, summary: 'brands', up: addBrands },
  { number: 5, summary: 'API keys', up: addApiKeys },
  { number: 6, summary: 'buyers who delete their account', up: addBuyerData },
  { number: 7, summary: 'dealerships that have been admitted', up: markAdmitted },
  { number: 8, summary: 'billing accounts that stay with their group', up: addBillingAccounts },
  { number: 9, summary: "known clients, and operators' sessions of 12 hours", up: tightenSignIn },
  { number: 10, summary: 'rate limits with sliding windows', up: moveToRateLimits },
];
