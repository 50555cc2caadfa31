import type { DelegateKey, Delegation, KeyStatus } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';
import type { QueryFilter } from 'mongoose';

/** Kept after it has expired or been revoked, because the audit log points at it. */
@Schema(storedIn('delegateKeys'))
export class KeyRecord {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) hash!: string;
  @Prop({ type: String }) label!: string;
  /** An owner, or an operator if there is a `supportReason`. */
  @Prop({ type: String }) issuerId!: string;
  @Prop({ type: String }) issuerName!: string;
  @Prop({ type: String }) supportReason!: string | null;
  @Prop({ type: String }) vehicleId!: string | null;
  @Prop({ type: Date }) expiresAt!: Date;
  @Prop({ type: Date }) revokedAt!: Date | null;
  @Prop({ type: Date }) lastOpenedAt!: Date | null;
  @Prop({ type: Date }) createdAt!: Date;
}

export function keysThatAre(status: KeyStatus): QueryFilter<KeyRecord> {
  if (status === 'revoked') return { revokedAt: { $ne: null } };
  const now = new Date();
  return { revokedAt: null, expiresAt: status === 'active' ? { $gt: now } : { $lte: now } };
}

function statusOf({ revokedAt, expiresAt }: KeyRecord): KeyStatus {
  if (revokedAt) return 'revoked';
  return expiresAt > new Date() ? 'active' : 'expired';
}

export const auditRecordOfKey = ({ _id, label }: KeyRecord) => ({ id: _id, label });

export function toDelegation(key: KeyRecord): Delegation {
  const { _id: keyId, label, vehicleId } = key;
  return {
    keyId,
    label,
    isSupport: key.supportReason !== null,
    vehicleId,
    expiresAt: key.expiresAt.toISOString(),
  };
}

export function toDelegateKey(key: KeyRecord): DelegateKey {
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
