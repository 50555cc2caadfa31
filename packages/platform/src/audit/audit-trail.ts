import type { Actor, AuditAction, AuditEntry, Caller } from '@forecourt/contracts';
import { newId } from '../database/ids';

export interface AuditInput {
  action: AuditAction;
  record: { id: string; label: string };
  /** Whose log shows it. A dealer's own dealership if left out; null for the operators' alone. */
  businessId?: string | null;
  /** A short sentence of what changed. Owners read it, so it never holds a secret. */
  detail?: string;
}

/** Someone who acts for themselves, and not under a delegate key. */
export const inPerson = (kind: Caller['kind'], id: string): Actor => ({ kind, id, keyId: null });

export function actorOf(caller: Caller): Actor {
  switch (caller.kind) {
    case 'dealer': {
      const { personId: id, delegate } = caller;
      const kind = delegate?.isSupport ? 'operator' : 'dealer';
      return { kind, id, keyId: delegate?.keyId ?? null };
    }
    case 'buyer':
      return inPerson('buyer', caller.buyerId);
    case 'operator':
      return inPerson('operator', caller.operatorId);
  }
}

/** Notes who did what. Auth keeps the log; the other services send it their entries. */
export abstract class AuditTrail {
  /** Call inside the transaction that makes the change, so that neither stands without the other. */
  record(by: Caller | Actor, ...events: AuditInput[]): Promise<void> {
    const actor = 'sessionId' in by ? actorOf(by) : by;
    const own = 'businessId' in by ? by.businessId : null;
    const at = new Date().toISOString();
    return this.store(
      events.map(({ action, record, businessId = own, detail = null }) => ({
        id: newId(),
        at,
        businessId,
        actor,
        action,
        recordId: record.id,
        recordLabel: record.label,
        detail,
      })),
    );
  }

  protected abstract store(entries: AuditEntry[]): Promise<void>;
}
