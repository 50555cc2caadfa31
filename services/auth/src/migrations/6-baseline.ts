import { createCollections, type Migration } from '@forecourt/platform';

export const baseline: Migration['up'] = (db) =>
  createCollections(db, {
    accessChanges: [{ key: { at: 1 }, expireAfterSeconds: 600 }],
    apiKeys: [{ key: { hash: 1 }, unique: true }, { key: { businessId: 1, _id: -1 } }],
    auditEvents: [
      { key: { at: -1, _id: -1 } },
      { key: { businessId: 1, at: -1, _id: -1 } },
      { key: { 'record.id': 1 } },
      { key: { 'actor.id': 1 } },
    ],
    auditLabels: [],
    brandFiles: [],
    brands: [],
    buyers: [{ key: { email: 1 }, unique: true }],
    dealerships: [{ key: { verificationStatus: 1, _id: -1 } }, { key: { groupId: 1 } }],
    delegateKeys: [
      { key: { hash: 1 }, unique: true },
      { key: { businessId: 1, _id: -1 } },
      { key: { expiresAt: 1 } },
    ],
    groups: [],
    invitations: [
      { key: { tokenHash: 1 }, unique: true },
      { key: { businessId: 1, email: 1 }, unique: true },
      { key: { expiresAt: 1 }, expireAfterSeconds: 0 },
    ],
    memberships: [
      { key: { personId: 1, businessId: 1 }, unique: true },
      { key: { businessId: 1, role: 1 } },
    ],
    operators: [{ key: { email: 1 }, unique: true }],
    outbox: [{ key: { channel: 1, dueAt: 1 } }],
    passwordResets: [{ key: { email: 1 } }, { key: { expiresAt: 1 }, expireAfterSeconds: 0 }],
    people: [{ key: { email: 1 }, unique: true }],
    profilePictures: [],
    sessions: [{ key: { expiresAt: 1 }, expireAfterSeconds: 0 }, { key: { subjectId: 1 } }],
    signInCodes: [{ key: { expiresAt: 1 }, expireAfterSeconds: 0 }],
    takedownNotices: [],
    tallies: [{ key: { expiresAt: 1 }, expireAfterSeconds: 0 }],
    twoSteps: [],
  });
