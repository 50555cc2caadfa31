import type { AuditEntry } from '@forecourt/contracts';
import { AuditTrail, InternalServer } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { AnonymousLabels } from './anonymous-labels';
import { AuditNames } from './audit-names';
import { AuditRecord } from './audit.record';

/** Keeps every service's entries, with the names that their ids had at the time. */
@Injectable()
export class StoredAuditTrail extends AuditTrail {
  constructor(
    @InjectModel(AuditRecord.name) private readonly records: Model<AuditRecord>,
    private readonly names: AuditNames,
    labels: AnonymousLabels,
    internal: InternalServer,
  ) {
    super();
    internal.on('audit', async (entries) => {
      await this.store(entries);
      await labels.applyTo(entries);
    });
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
