import type { Actor, AuditAction, DealerCaller, Revocation } from '@forecourt/contracts';
import { actorOf, notFound, type AuditTrail, type DealershipCollection } from '@forecourt/platform';
import type { QueryFilter } from 'mongoose';
import { keyEvent, type IssuedKeyRecord } from '../core/issued-key.record';
import type { AccessChanges } from '../sessions/access-changes';

interface KeyKind<Key> {
  name: string;
  action: AuditAction;
  active: () => QueryFilter<Key>;
}

export type KeyRevocation = Pick<Revocation, 'businessId' | 'personId' | 'actor' | 'reason'>;

/** Ends keys of one kind, in every service. Call its methods inside a transaction. */
export class KeyRevoker<Key extends IssuedKeyRecord> {
  constructor(
    private readonly keys: DealershipCollection<Key>,
    private readonly kind: KeyKind<Key>,
    private readonly accessChanges: AccessChanges,
    private readonly audit: AuditTrail,
  ) {}

  /** Safe to repeat. */
  async revoke(caller: DealerCaller, keyId: string): Promise<Key> {
    const key = await this.keys.of(caller).findOne({ _id: keyId });
    if (!key) throw notFound(this.kind.name);
    return key.revokedAt ? key : this.end(actorOf(caller), key);
  }

  /** Returns their labels. */
  async revokeIssuedBy(revocation: KeyRevocation): Promise<string[]> {
    const { personId: issuerId, actor, reason } = revocation;
    const keys = await this.keys.of(revocation).find({ issuerId, ...this.kind.active() });
    for (const key of keys) await this.end(actor, key, reason);
    return keys.map(({ label }) => label);
  }

  private async end(actor: Actor, key: Key, detail?: string): Promise<Key> {
    const { _id, businessId } = key;
    const revokedAt = new Date();
    await this.keys.of(key).update({ _id }, { $set: { revokedAt } });
    await this.accessChanges.record({ businessId });
    const { action } = this.kind;
    await this.audit.record(actor, keyEvent(action, key, detail));
    return { ...key, revokedAt };
  }
}
