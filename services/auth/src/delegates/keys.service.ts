import {
  HOUR_MS,
  LIMITS,
  OPERATOR_NAME,
  type Actor,
  type Caller,
  type DealerCaller,
  type DelegateKey,
  type IssuedKey,
  type OperatorCaller,
} from '@forecourt/contracts';
import {
  AuditTrail,
  InternalClient,
  ServiceConfig,
  DealershipCollection,
  Transactions,
  anyOf,
  conflict,
  omitUndefined,
  newId,
  notFound,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { newBearerSecret } from '../credentials/bearer-secrets';
import { auditRecordOfKey } from '../credentials/issued-key.record';
import { KeyRevoker, type KeyRevocation } from '../credentials/key-revoker';
import { DealershipMail } from '../dealerships/dealership-mail';
import { DealershipsService } from '../dealerships/dealerships.service';
import { Memberships } from '../dealerships/memberships';
import { AccessChanges } from '../sessions/access-changes';
import type { KeyFilter, NewKeyBody } from './key.inputs';
import { KeyRecord, keysThatAre, toDelegateKey } from './key.record';

type Terms = Pick<
  KeyRecord,
  'businessId' | 'label' | 'issuerId' | 'issuerName' | 'supportReason' | 'vehicleId'
>;

/** Issues and revokes delegate keys. */
@Injectable()
export class KeysService {
  private readonly keys: DealershipCollection<KeyRecord>;
  private readonly revoker: KeyRevoker<KeyRecord>;

  constructor(
    @InjectModel(KeyRecord.name) model: Model<KeyRecord>,
    private readonly dealerships: DealershipsService,
    private readonly memberships: Memberships,
    private readonly mail: DealershipMail,
    accessChanges: AccessChanges,
    private readonly audit: AuditTrail,
    private readonly internal: InternalClient,
    private readonly transactions: Transactions,
    private readonly config: ServiceConfig,
  ) {
    this.keys = new DealershipCollection(model);
    const active = () => keysThatAre('active');
    const kind = { name: 'delegate key', action: 'key.revoked', active } as const;
    this.revoker = new KeyRevoker(this.keys, kind, accessChanges, audit);
  }

  async list(caller: DealerCaller, list: ListQuery<KeyFilter>): Promise<Page<DelegateKey>> {
    const { id, status } = list.filter;
    const filter = { ...omitUndefined({ _id: anyOf(id) }), ...(status && keysThatAre(status)) };
    return (await this.keys.of(caller).page(filter, list)).map(toDelegateKey);
  }

  async issue(caller: DealerCaller, body: NewKeyBody): Promise<IssuedKey> {
    const { businessId } = caller;
    const { label, expiresInHours, vehicleId = null } = body;
    if (vehicleId && !(await this.internal.call('ownsVehicle', { businessId, vehicleId }))) {
      throw notFound('vehicle');
    }
    return this.memberships.asOwner(caller, ({ _id: issuerId, fullName: issuerName }) => {
      const terms = { businessId, label, issuerId, issuerName, supportReason: null, vehicleId };
      return this.create(caller, terms, expiresInHours);
    });
  }

  issueForSupport(
    caller: OperatorCaller,
    businessId: string,
    supportReason: string,
  ): Promise<IssuedKey> {
    const terms = {
      businessId,
      label: 'Marketplace support',
      issuerId: caller.operatorId,
      issuerName: OPERATOR_NAME,
      supportReason,
      vehicleId: null,
    };
    return this.transactions.run(async () => {
      const dealership = await this.dealerships.get(businessId);
      if (dealership.verificationStatus === 'blocked') {
        throw conflict('blocked', 'No key opens a blocked dealership. Unblock it first.');
      }
      await this.mail.aboutSupportKey(dealership, supportReason);
      return this.create(caller, terms, LIMITS.delegateKey.supportHours);
    });
  }

  async revoke(caller: DealerCaller, keyId: string): Promise<DelegateKey> {
    return toDelegateKey(await this.transactions.run(() => this.revoker.revoke(caller, keyId)));
  }

  /** Call inside a transaction. Answers their labels. */
  revokeIssuedBy(revocation: KeyRevocation): Promise<string[]> {
    return this.revoker.revokeIssuedBy(revocation);
  }

  /** Call inside a transaction. Answers how many there were. */
  async revokeSupportKeys(operatorId: string, actor: Actor, reason: string): Promise<number> {
    const theirs = { issuerId: operatorId, ...keysThatAre('active') };
    const keys = await this.keys.acrossDealerships.find(theirs).lean();
    for (const businessId of new Set(keys.map((key) => key.businessId))) {
      await this.revokeIssuedBy({ businessId, personId: operatorId, actor, reason });
    }
    return keys.length;
  }

  private async create(caller: Caller, terms: Terms, hours: number): Promise<IssuedKey> {
    const { secret: accessKey, hash } = newBearerSecret();
    const { businessId, vehicleId, supportReason } = terms;
    const createdAt = new Date();
    const key = await this.keys.of(terms).insert({
      _id: newId(),
      ...terms,
      hash,
      expiresAt: new Date(createdAt.getTime() + hours * HOUR_MS),
      revokedAt: null,
      lastOpenedAt: null,
      createdAt,
    });
    const detail = supportReason ?? (vehicleId ? 'For one car.' : 'For the whole dealership.');
    await this.audit.record(caller, {
      action: 'key.issued',
      record: auditRecordOfKey(key),
      businessId,
      detail,
    });

    const query = new URLSearchParams({ accessKey, ...(vehicleId && { vehicleId }) });
    return {
      ...toDelegateKey(key),
      key: accessKey,
      url: this.config.absoluteUrl(`/?${query.toString()}`),
    };
  }
}
