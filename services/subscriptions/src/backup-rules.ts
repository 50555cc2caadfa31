import { formatCount } from '@forecourt/contracts';
import type { BackupRules } from '@forecourt/platform';

export const BACKUP_RULES: BackupRules = {
  bookkeeping: ['eventCursors', 'plans', 'stripeEvents'],

  async afterRestore(db) {
    const now = new Date();
    const { matchedCount } = await db.collection('accounts').updateMany(
      { customerIds: { $exists: true } },
      // Stripe remembers the idempotency keys that were used after the backup, with their failures.
      { $set: { dueAt: now }, $max: { keySeries: Math.floor(now.getTime() / 1000) } },
    );
    // Without a cursor, the reconciler also looks for customers that no account knows of.
    await db.collection('eventCursors').deleteMany();
    return [
      `At its start, billing reads ${formatCount(matchedCount, 'customer')} from Stripe again, ` +
        'and any that are newer than the backup.',
    ];
  },
};
