import type { Actor, AuditEntry } from '@forecourt/contracts';
import { AuditTrail, InternalServer } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { ApiKeyRecord } from '../api-keys/api-key.record';
import { BuyerRecord } from '../buyers/buyer.record';
import { KeyRecord } from '../delegates/key.record';
import { Dealership } from '../dealerships/dealership.records';
import { Operator, Person } from '../logins/login.records';
import { AnonymousLabels } from './anonymous-labels';
import { AuditRecord } from './audit.record';

type Names = Pick<AuditRecord, 'dealershipName' | 'actor' | 'delegateKey'>;

/** Keeps every service's entries, with the names that their ids had at the time. */
@Injectable()
export class StoredAuditTrail extends AuditTrail {
  constructor(
    @InjectModel(AuditRecord.name) private readonly records: Model<AuditRecord>,
    @InjectModel(Person.name) private readonly people: Model<Person>,
    @InjectModel(Operator.name) private readonly operators: Model<Operator>,
    @InjectModel(BuyerRecord.name) private readonly buyers: Model<BuyerRecord>,
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
    @InjectModel(KeyRecord.name) private readonly keys: Model<KeyRecord>,
    @InjectModel(ApiKeyRecord.name) private readonly apiKeys: Model<ApiKeyRecord>,
    labels: AnonymousLabels,
    internal: InternalServer,
  ) {
    super();
    internal.on('audit', async (entries) => {
      await this.keep(entries);
      await labels.applyTo(entries);
    });
  }

  protected async keep(entries: AuditEntry[]): Promise<void> {
    const namesByAuthor = new Map<string, Names>();
    const writes = [];
    for (const entry of entries) {
      const { id: _id, businessId, action, detail } = entry;
      const author = JSON.stringify([entry.actor, businessId]);
      const names = namesByAuthor.get(author) ?? (await this.namesFor(entry));
      namesByAuthor.set(author, names);

      const record = {
        kind: action.replace(/\..*/, ''),
        id: entry.recordId,
        label: entry.recordLabel,
      };
      const stored = { at: new Date(entry.at), businessId, ...names, action, record, detail };
      // An entry may be delivered twice.
      writes.push({
        updateOne: { filter: { _id }, update: { $setOnInsert: stored }, upsert: true },
      });
    }
    await this.records.bulkWrite(writes);
  }

  private async namesFor({ businessId, actor }: AuditEntry): Promise<Names> {
    const dealership = businessId
      ? await this.dealerships.findById(businessId, 'name').lean()
      : null;
    return {
      dealershipName: dealership?.name ?? null,
      actor: {
        kind: actor.kind,
        id: actor.id,
        name: (await this.nameOf(actor)) ?? 'A deleted account',
      },
      delegateKey: actor.keyId ? await this.keyWith(actor.keyId) : null,
    };
  }

  private async keyWith(id: string): Promise<Names['delegateKey']> {
    const delegateKey = await this.keys.findById(id, 'label').lean();
    if (delegateKey) return { id, label: delegateKey.label };
    const apiKey = await this.apiKeys.findById(id, 'label').lean();
    return apiKey && { id, label: apiKey.label, isApiKey: true };
  }

  private async nameOf({ kind, id }: Actor): Promise<string | undefined> {
    switch (kind) {
      case 'dealer':
        return (await this.people.findById(id).lean())?.fullName;
      case 'buyer':
        return (await this.buyers.findById(id).lean())?.fullName;
      case 'operator':
        return (await this.operators.findById(id).lean())?.email;
      case 'system':
        return 'Forecourt';
    }
  }
}
