import type { AuditEntry } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { DEADLINE_MS, InternalClient } from '../core';
import { Outbox } from '../outbox/outbox';
import { AuditTrail } from './audit-trail';

@Injectable()
export class ForwardedAuditTrail extends AuditTrail {
  private readonly send;

  constructor(outbox: Outbox, internal: InternalClient) {
    super();
    this.send = outbox.open<AuditEntry>({
      name: 'audit',
      leaseMs: DEADLINE_MS + 1000,
      deliver: (entry) => internal.notify('auth', 'audit', entry),
    });
  }

  protected keep(entry: AuditEntry): Promise<void> {
    return this.send(entry, { awaited: false });
  }
}
