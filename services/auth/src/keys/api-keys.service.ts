import { LIMITS, type ApiKey, type DealerCaller, type IssuedApiKey } from '@forecourt/contracts';
import {
  AuditTrail,
  DealershipCollection,
  Transactions,
  anyOf,
  apiKeyOf,
  newId,
  omitUndefined,
  overLimit,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { ACTIVE, ApiKeyRecord, toApiKey } from '../core/api-key.record';
import { keyEvent } from '../core/issued-key.record';
import { newBearerSecret } from '../credentials/bearer-secrets';
import { Memberships } from '../dealerships/memberships';
import { AccessChanges } from '../sessions/access-changes';
import type { ApiKeyFilter, NewApiKeyBody } from './api-key.inputs';
import { KeyRevoker } from './key-revoker';

const BY_STATUS = { active: ACTIVE, revoked: { revokedAt: { $ne: null } } };
const ENDING_LENGTH = 4;

@Injectable()
export class ApiKeysService {
  private readonly keys: DealershipCollection<ApiKeyRecord>;
  readonly revoker: KeyRevoker<ApiKeyRecord>;

  constructor(
    @InjectModel(ApiKeyRecord.name) model: Model<ApiKeyRecord>,
    private readonly memberships: Memberships,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
    accessChanges: AccessChanges,
  ) {
    this.keys = new DealershipCollection(model);
    const kind = { name: 'API key', action: 'apiKey.revoked', active: () => ACTIVE } as const;
    this.revoker = new KeyRevoker(this.keys, kind, accessChanges, audit);
  }

  async list(caller: DealerCaller, list: ListQuery<ApiKeyFilter>): Promise<Page<ApiKey>> {
    const { id, status } = list.filter;
    const filter = { ...omitUndefined({ _id: anyOf(id) }), ...(status && BY_STATUS[status]) };
    return (await this.keys.of(caller).page(filter, list)).map(toApiKey);
  }

  issue(caller: DealerCaller, { label, scopes }: NewApiKeyBody): Promise<IssuedApiKey> {
    const keys = this.keys.of(caller);
    return this.memberships.asOwner(caller, async (owner) => {
      if ((await keys.count(ACTIVE)) >= LIMITS.apiKeys) {
        throw overLimit(`A dealership can have ${LIMITS.apiKeys} API keys. Revoke one first.`);
      }
      const { secret, hash } = newBearerSecret();
      const key = await keys.insert({
        _id: newId(),
        hash,
        label,
        scopes,
        ending: secret.slice(-ENDING_LENGTH),
        issuerId: owner._id,
        issuerName: owner.fullName,
        revokedAt: null,
        lastUsedAt: null,
        createdAt: new Date(),
      });
      await this.audit.record(caller, keyEvent('apiKey.issued', key, `With ${scopes.join(', ')}.`));
      return { ...toApiKey(key), key: apiKeyOf(caller.businessId, secret) };
    });
  }

  async revoke(caller: DealerCaller, keyId: string): Promise<ApiKey> {
    return toApiKey(await this.transactions.run(() => this.revoker.revoke(caller, keyId)));
  }
}
