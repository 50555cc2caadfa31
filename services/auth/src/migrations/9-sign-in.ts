import { HOUR_MS } from '@forecourt/contracts';
import { createCollections, fromNow, type Migration } from '@forecourt/platform';

export const tightenSignIn: Migration['up'] = async (db) => {
  await createCollections(db, {
    knownClients: [{ key: { account: 1 } }, { key: { expiresAt: 1 }, expireAfterSeconds: 0 }],
  });
  const latest = { expiresAt: fromNow(12 * HOUR_MS) };
  await db.collection('sessions').updateMany({ kind: 'operator' }, { $min: latest });
};
