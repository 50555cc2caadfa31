import type { AuditEntry, Events } from '@forecourt/contracts';
import { OnEvent, storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { AuditRecord } from '../core/audit.record';

@Schema(storedIn('auditLabels'))
export class AnonymousLabel {
  /** A deleted buyer, or one of their offers or leads. */
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) label!: string;
}

const MAY_NAME_A_BUYER = /^(offer|lead|buyer)\./;

/**
 * Takes a deleted buyer's name out of the log, also from entries that are still on their way.
 * A label and an entry are each stored before the other is looked for, so whichever comes second
 * finds the first.
 */
@Injectable()
export class AnonymousLabels {
  constructor(
    @InjectModel(AnonymousLabel.name) private readonly labels: Model<AnonymousLabel>,
    @InjectModel(AuditRecord.name) private readonly records: Model<AuditRecord>,
  ) {}

  /** Call outside any transaction. Safe to repeat. */
  @OnEvent('relabelled')
  async relabel(records: Events['relabelled']): Promise<void> {
    const labels = records.map(({ id, label }) => ({ _id: id, label }));
    await this.labels.bulkWrite(
      labels.map(({ _id, label }) => ({
        updateOne: { filter: { _id }, update: { $set: { label } }, upsert: true },
      })),
    );
    await this.apply(labels);
  }

  /** Call once the entries are stored. */
  async applyTo(entries: AuditEntry[]): Promise<void> {
    const ids = entries.flatMap(({ action, recordId, actor }) => [
      ...(MAY_NAME_A_BUYER.test(action) ? [recordId] : []),
      ...(actor.kind === 'buyer' && actor.id ? [actor.id] : []),
    ]);
    if (ids.length > 0) await this.apply(await this.labels.find({ _id: { $in: ids } }).lean());
  }

  private async apply(labels: AnonymousLabel[]): Promise<void> {
    for (const { _id, label } of labels) {
      await this.records.updateMany({ 'record.id': _id }, { $set: { 'record.label': label } });
      await this.records.updateMany({ 'actor.id': _id }, { $set: { 'actor.name': label } });
    }
  }
}
