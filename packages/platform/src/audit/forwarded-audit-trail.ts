import type { AuditEntry } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { InternalClient } from '../core';
import { Outbox } from '../outbox/outbox';
import { AuditTrail } from './audit-trail';

/** Keeps an event well within the limit on a body. */
const ENTRIES_PER_EVENT = 250;

@Injectable()
export class ForwardedAuditTrail extends AuditTrail {
  private readonly send;

  constructor(outbox: Outbox, internal: InternalClient) {
    super();
    this.send = outbox.open<AuditEntry[]>({
      name: 'audit',
      deliver: (entries) => internal.notify('auth', 'audit', entries),
    });
  }

  protected async keep(entries: AuditEntry[]): Promise<void> {
    for (let start = 0; start < entries.length; start += ENTRIES_PER_EVENT) {
      await this.send(entries.slice(start, start + ENTRIES_PER_EVENT), { awaited: false });
    }
  }
}
