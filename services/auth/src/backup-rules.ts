import { formatCount } from '@forecourt/contracts';
import type { BackupRules } from '@forecourt/platform';
import type { mongo } from 'mongoose';

export const BACKUP_RULES: BackupRules = {
  bookkeeping: ['rateLimits'],
  sealedFields: { twoSteps: 'sealedSecret' },

  async afterRestore(db, { keepKeys }) {
    const { deletedCount } = await db.collection('sessions').deleteMany();
    await db.collection('signInCodes').deleteMany();
    await db.collection('passwordResets').deleteMany();
    const operators = await db.collection<{ email: string }>('operators').distinct('email');
    return [
      `Ended ${formatCount(deletedCount, 'session')}, and every mailed code and password reset.`,
      ...(keepKeys ? [] : [await revokeKeys(db)]),
      `The operators are: ${operators.join(', ') || 'none'}. Remove any who have left since.`,
    ];
  },
};

/** Any of them may have been revoked since the backup, and nothing says which. */
async function revokeKeys(db: mongo.Db): Promise<string> {
  const now = new Date();
  const revoke = { $set: { revokedAt: now } };
  const apiKeys = await db.collection('apiKeys').updateMany({ revokedAt: null }, revoke);
  const delegateKeys = await db
    .collection('delegateKeys')
    .updateMany({ revokedAt: null, expiresAt: { $gt: now } }, revoke);
  const invitations = await db.collection('invitations').deleteMany();
  return (
    `Revoked ${formatCount(apiKeys.modifiedCount, 'API key')}, ` +
    `${formatCount(delegateKeys.modifiedCount, 'delegate key')} and ` +
    `${formatCount(invitations.deletedCount, 'invitation')}.`
  );
}
