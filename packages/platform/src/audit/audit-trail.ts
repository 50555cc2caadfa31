import type { Actor, AuditAction, AuditEntry, Caller } from '@forecourt/contracts';
import { newId } from '../database/records';

export interface Deed {
  action: AuditAction;
  record: { id: string; label: string };
  /** Whose log shows it. A dealer's own dealership if left out; null for the operators' alone. */
  businessId?: string | null;
  /** A short sentence of what changed. Owners read it, so it never holds a secret. */
  detail?: string;
}

export function actorOf(caller: Caller): Actor {
  switch (caller.kind) {
    case 'dealer': {
      const { personId: id, delegate } = caller;
      const kind = delegate?.isSupport ? 'operator' : 'dealer';
      return { kind, id, keyId: delegate?.keyId ?? null };
    }
    case 'buyer':
      return { kind: 'buyer', id: caller.buyerId, keyId: null };
    case 'operator':
      return { kind: 'operator', id: caller.operatorId, keyId: null };
  }
}

/** Notes who did what. Auth keeps the log; the other services send it their entries. */
export abstract class AuditTrail {
  /** Call inside the transaction that makes the change, so that neither stands without the other. */
  record(by: Caller | Actor, deed: Deed): Promise<void> {
    const { action, record, detail = null } = deed;
    const { businessId = 'businessId' in by ? by.businessId : null } = deed;
    return this.keep({
      id: newId(),
      at: new Date().toISOString(),
      businessId,
      actor: 'sessionId' in by ? actorOf(by) : by,
      action,
      recordId: record.id,
      recordLabel: record.label,
      detail,
    });
  }

  protected abstract keep(entry: AuditEntry): Promise<void>;
}
