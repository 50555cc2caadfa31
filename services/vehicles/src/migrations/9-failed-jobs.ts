import { createCollections, type Migration } from '@forecourt/platform';

export const addFailedJobs: Migration['up'] = (db) =>
  createCollections(db, {
    failedJobs: [
      { key: { kind: 1, subjectId: 1 }, unique: true },
      { key: { expiresAt: 1 }, expireAfterSeconds: 0 },
    ],
  });
