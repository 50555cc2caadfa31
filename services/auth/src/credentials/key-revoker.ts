import type { AuditAction, DealerCaller } from '@forecourt/contracts';
import { notFound, type AuditTrail, type TenantCollection } from '@forecourt/platform';
import type { QueryFilter } from 'mongoose';
import type { AccessChanges } from '../sessions/access-changes';
import { auditRecordOfKey, type IssuedKeyRecord } from './issued-key.record';

interface KeyKind<Key> {
  name: string;
  action: AuditAction;
  active: () => QueryFilter<Key>;
}

/** Ends keys of one kind, in every service. Call its methods inside a transaction. */
export class KeyRevoker<Key extends IssuedKeyRecord> {
  constructor(
    private readonly keys: TenantCollection<Key>,
    private readonly kind: KeyKind<Key>,
    private readonly accessChanges: AccessChanges,
    private readonly audit: AuditTrail,
  ) {}

  /** Safe to repeat. */
  async revoke(caller: DealerCaller, keyId: string): Promise<Key> {
    const key = await this.keys.of(caller).findOne({ _id: keyId });
    if (!key) throw notFound(this.kind.name);
    return key.revokedAt ? key : this.end(caller, key);
  }

  async revokeIssuedBy(caller: DealerCaller, issuerId: string): Promise<void> {
    for (const key of await this.keys.of(caller).find({ issuerId, ...this.kind.active() })) {
      await this.end(caller, key, 'Its issuer is no longer an owner.');
    }
  }

  private async end(caller: DealerCaller, key: Key, detail?: string): Promise<Key> {
    const revokedAt = new Date();
    await this.keys.of(caller).update({ _id: key._id }, { $set: { revokedAt } });
    await this.accessChanges.record({ businessId: key.businessId });
    const { action } = this.kind;
    await this.audit.record(caller, { action, record: auditRecordOfKey(key), detail });
    return { ...key, revokedAt };
  }
}
