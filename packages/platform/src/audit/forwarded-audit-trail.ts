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
  private readonly sendWithOthers;

  constructor(outbox: Outbox, internal: InternalClient) {
    super();
    const channel = {
      name: 'audit',
      deliver: (entries: AuditEntry[]) => internal.notify('auth', 'audit', entries),
    };
    this.send = outbox.open(channel);
    this.sendWithOthers = outbox.batched(channel, ENTRIES_PER_EVENT);
  }

  protected async store(entries: AuditEntry[]): Promise<void> {
    // A call to auth for each message would cost as much again as storing the message.
    const [first] = entries;
    if (entries.length === 1 && first?.action === 'offer.messaged')
      return this.sendWithOthers(first);

    for (let start = 0; start < entries.length; start += ENTRIES_PER_EVENT) {
      await this.send(entries.slice(start, start + ENTRIES_PER_EVENT), { awaited: false });
    }
  }
}
