import type { Actor, AuditEntry } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { ApiKeyRecord } from '../core/api-key.record';
import type { AuditRecord } from '../core/audit.record';
import { BuyerRecord } from '../core/buyer.record';
import { Dealership } from '../core/dealership.records';
import { DelegateKeyRecord } from '../core/delegate-key.record';
import { Operator, Person } from '../core/login.records';

type Names = Pick<AuditRecord, 'dealershipName' | 'actor' | 'delegateKey'>;

/** Finds what the ids in audit entries are called, with one query for each kind that occurs. */
@Injectable()
export class AuditNames {
  constructor(
    @InjectModel(Person.name) private readonly people: Model<Person>,
    @InjectModel(Operator.name) private readonly operators: Model<Operator>,
    @InjectModel(BuyerRecord.name) private readonly buyers: Model<BuyerRecord>,
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
    @InjectModel(DelegateKeyRecord.name) private readonly keys: Model<DelegateKeyRecord>,
    @InjectModel(ApiKeyRecord.name) private readonly apiKeys: Model<ApiKeyRecord>,
  ) {}

  // One after another, because this may run inside a transaction.
  async lookUp(entries: AuditEntry[]): Promise<(entry: AuditEntry) => Names> {
    const actors = entries.map(({ actor }) => actor);
    const idsOf = (kind: Actor['kind']) =>
      actors.map((actor) => (actor.kind === kind ? actor.id : null));
    const [businessIds, keyIds] = [
      entries.map(({ businessId }) => businessId),
      actors.map(({ keyId }) => keyId),
    ];

    const dealerships = await valuesById(this.dealerships, 'name', businessIds);
    const delegateKeys = await valuesById(this.keys, 'label', keyIds);
    const apiKeys = await valuesById(this.apiKeys, 'label', keyIds);
    const actorNames = {
      dealer: await valuesById(this.people, 'fullName', idsOf('dealer')),
      buyer: await valuesById(this.buyers, 'fullName', idsOf('buyer')),
      operator: await valuesById(this.operators, 'email', idsOf('operator')),
    };

    const nameOf = ({ kind, id }: Actor) =>
      kind === 'system' ? 'Forecourt' : (actorNames[kind].get(id) ?? 'A deleted account');

    function keyWith(id: string): Names['delegateKey'] {
      const label = delegateKeys.get(id) ?? apiKeys.get(id);
      if (label === undefined) return null;
      return delegateKeys.has(id) ? { id, label } : { id, label, isApiKey: true };
    }

    return ({ businessId, actor }) => ({
      dealershipName: dealerships.get(businessId) ?? null,
      actor: { kind: actor.kind, id: actor.id, name: nameOf(actor) },
      delegateKey: actor.keyId ? keyWith(actor.keyId) : null,
    });
  }
}

async function valuesById<Field extends string, Stored extends Record<Field | '_id', string>>(
  model: Model<Stored>,
  field: Field,
  ids: (string | null)[],
): Promise<Map<string | null, string>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  if (wanted.length === 0) return new Map();
  const found = await model.find().where('_id').in(wanted).select(field).lean<Stored[]>();
  return new Map(found.map((record) => [record._id, record[field]]));
}
