import type { AuditEntry } from '@forecourt/contracts';
import { AuditTrail, OnEvent } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { AuditRecord } from '../core/audit.record';
import { AnonymousLabels } from './anonymous-labels';
import { AuditNames } from './audit-names';

/** Keeps every service's entries, with the names that their ids had at the time. */
@Injectable()
export class StoredAuditTrail extends AuditTrail {
  constructor(
    @InjectModel(AuditRecord.name) private readonly records: Model<AuditRecord>,
    private readonly names: AuditNames,
    private readonly labels: AnonymousLabels,
  ) {
    super();
  }

  @OnEvent('audit')
  async receive(entries: AuditEntry[]): Promise<void> {
    await this.store(entries);
    await this.labels.applyTo(entries);
  }

  protected async store(entries: AuditEntry[]): Promise<void> {
    const names = await this.names.lookUp(entries);
    const writes = entries.map((entry) => {
      const { id: _id, businessId, action, detail } = entry;
      const record = {
        kind: action.replace(/\..*/, ''),
        id: entry.recordId,
        label: entry.recordLabel,
      };
      const stored = {
        at: new Date(entry.at),
        businessId,
        ...names(entry),
        action,
        record,
        detail,
      };
      // An entry may be delivered twice.
      return { updateOne: { filter: { _id }, update: { $setOnInsert: stored }, upsert: true } };
    });
    await this.records.bulkWrite(writes);
  }
}
