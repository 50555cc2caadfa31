import type { DelegateKey, Delegation, KeyStatus } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import type { QueryFilter } from 'mongoose';
import { IssuedKeyRecord } from './issued-key.record';

@Schema(storedIn('delegateKeys'))
export class DelegateKeyRecord extends IssuedKeyRecord {
  @Prop({ type: String }) supportReason!: string | null;
  @Prop({ type: String }) vehicleId!: string | null;
  @Prop({ type: Date, required: true }) expiresAt!: Date;
  @Prop({ type: Date }) lastOpenedAt!: Date | null;
}

export function keyStatusFilter(status: KeyStatus): QueryFilter<DelegateKeyRecord> {
  if (status === 'revoked') return { revokedAt: { $ne: null } };
  const now = new Date();
  return { revokedAt: null, expiresAt: status === 'active' ? { $gt: now } : { $lte: now } };
}

function statusOf({ revokedAt, expiresAt }: DelegateKeyRecord): KeyStatus {
  if (revokedAt) return 'revoked';
  return expiresAt > new Date() ? 'active' : 'expired';
}

export function toDelegation(key: DelegateKeyRecord): Delegation {
  const { _id: keyId, label, vehicleId } = key;
  return {
    keyId,
    label,
    isSupport: key.supportReason !== null,
    vehicleId,
    expiresAt: key.expiresAt.toISOString(),
  };
}

export function toDelegateKey(key: DelegateKeyRecord): DelegateKey {
  const { keyId: id, ...delegation } = toDelegation(key);
  return {
    id,
    ...delegation,
    reason: key.supportReason,
    issuedBy: key.issuerName,
    status: statusOf(key),
    lastOpenedAt: key.lastOpenedAt?.toISOString() ?? null,
    createdAt: key.createdAt.toISOString(),
  };
}
