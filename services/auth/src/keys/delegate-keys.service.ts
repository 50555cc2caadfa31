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
  DealershipCollection,
  InternalClient,
  ServiceConfig,
  Transactions,
  anyOf,
  conflict,
  newId,
  notFound,
  omitUndefined,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { DelegateKeyRecord, keyStatusFilter, toDelegateKey } from '../core/delegate-key.record';
import { keyEvent } from '../core/issued-key.record';
import { newBearerSecret } from '../credentials/bearer-secrets';
import { supportKeyMail } from '../dealerships/dealership-mail';
import { DealershipsService } from '../dealerships/dealerships.service';
import { Memberships } from '../dealerships/memberships';
import { Notifier } from '../dealerships/notifier';
import { AccessChanges } from '../sessions/access-changes';
import type { KeyFilter, NewKeyBody } from './delegate-key.inputs';
import { KeyRevoker } from './key-revoker';

type KeyDetails = Pick<
  DelegateKeyRecord,
  'businessId' | 'label' | 'issuerId' | 'issuerName' | 'supportReason' | 'vehicleId'
>;

/** Issues and revokes delegate keys. */
@Injectable()
export class DelegateKeysService {
  private readonly keys: DealershipCollection<DelegateKeyRecord>;
  readonly revoker: KeyRevoker<DelegateKeyRecord>;

  constructor(
    @InjectModel(DelegateKeyRecord.name) model: Model<DelegateKeyRecord>,
    private readonly dealerships: DealershipsService,
    private readonly memberships: Memberships,
    private readonly notifier: Notifier,
    accessChanges: AccessChanges,
    private readonly audit: AuditTrail,
    private readonly internal: InternalClient,
    private readonly transactions: Transactions,
    private readonly config: ServiceConfig,
  ) {
    this.keys = new DealershipCollection(model);
    const active = () => keyStatusFilter('active');
    const kind = { name: 'delegate key', action: 'key.revoked', active } as const;
    this.revoker = new KeyRevoker(this.keys, kind, accessChanges, audit);
  }

  async list(caller: DealerCaller, list: ListQuery<KeyFilter>): Promise<Page<DelegateKey>> {
    const { id, status } = list.filter;
    const filter = { ...omitUndefined({ _id: anyOf(id) }), ...(status && keyStatusFilter(status)) };
    return (await this.keys.of(caller).page(filter, list)).map(toDelegateKey);
  }

  async issue(caller: DealerCaller, body: NewKeyBody): Promise<IssuedKey> {
    const { businessId } = caller;
    const { label, expiresInHours, vehicleId = null } = body;
    if (vehicleId && !(await this.internal.call('ownsVehicle', { businessId, vehicleId }))) {
      throw notFound('vehicle');
    }
    return this.memberships.asOwner(caller, ({ _id: issuerId, fullName: issuerName }) => {
      const details = { businessId, label, issuerId, issuerName, supportReason: null, vehicleId };
      return this.create(caller, details, expiresInHours);
    });
  }

  issueForSupport(
    caller: OperatorCaller,
    businessId: string,
    supportReason: string,
  ): Promise<IssuedKey> {
    const details = {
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
      await this.notifier.toOwners(businessId, supportKeyMail(dealership, supportReason));
      return this.create(caller, details, LIMITS.delegateKey.supportHours);
    });
  }

  async revoke(caller: DealerCaller, keyId: string): Promise<DelegateKey> {
    return toDelegateKey(await this.transactions.run(() => this.revoker.revoke(caller, keyId)));
  }

  /** Call inside a transaction. Returns how many there were. */
  async revokeSupportKeys(operatorId: string, actor: Actor, reason: string): Promise<number> {
    const theirs = { issuerId: operatorId, ...keyStatusFilter('active') };
    const keys = await this.keys.acrossDealerships.find(theirs).lean();
    for (const businessId of new Set(keys.map((key) => key.businessId))) {
      await this.revoker.revokeIssuedBy({ businessId, personId: operatorId, actor, reason });
    }
    return keys.length;
  }

  private async create(caller: Caller, details: KeyDetails, hours: number): Promise<IssuedKey> {
    const { secret: accessKey, hash } = newBearerSecret();
    const { vehicleId, supportReason } = details;
    const createdAt = new Date();
    const key = await this.keys.of(details).insert({
      _id: newId(),
      ...details,
      hash,
      expiresAt: new Date(createdAt.getTime() + hours * HOUR_MS),
      revokedAt: null,
      lastOpenedAt: null,
      createdAt,
    });
    const detail = supportReason ?? (vehicleId ? 'For one car.' : 'For the whole dealership.');
    await this.audit.record(caller, keyEvent('key.issued', key, detail));

    const query = new URLSearchParams({ accessKey, ...(vehicleId && { vehicleId }) });
    return {
      ...toDelegateKey(key),
      key: accessKey,
      url: this.config.absoluteUrl(`/?${query.toString()}`),
    };
  }
}
