import { type Caller, type DealerCaller, type Role, type TokenClaims } from '@forecourt/contracts';
import { CallerSource, OnCall, ServiceConfig } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { ACTIVE, ApiKeyRecord } from '../core/api-key.record';
import { BuyerRecord } from '../core/buyer.record';
import { Dealership, Membership, closedGateOf } from '../core/dealership.records';
import { DelegateKeyRecord, keyStatusFilter, toDelegation } from '../core/delegate-key.record';
import { TwoStepRecord } from '../core/two-step.record';
import { SessionsService, type Session } from './sessions.service';

/** The nearest role, for clients that read only that. A delegate's rights are their key's. */
export const DELEGATE_ROLE: Role = 'manager';

/** The one place that works out who is behind a session, and which gate is closed to them. */
@Injectable()
export class StoredCallers extends CallerSource {
  constructor(
    @InjectModel(Membership.name) private readonly memberships: Model<Membership>,
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
    @InjectModel(BuyerRecord.name) private readonly buyers: Model<BuyerRecord>,
    @InjectModel(DelegateKeyRecord.name) private readonly keys: Model<DelegateKeyRecord>,
    @InjectModel(ApiKeyRecord.name) private readonly apiKeys: Model<ApiKeyRecord>,
    @InjectModel(TwoStepRecord.name) private readonly twoSteps: Model<TwoStepRecord>,
    private readonly sessions: SessionsService,
    private readonly config: ServiceConfig,
  ) {
    super();
  }

  @OnCall('resolveCaller')
  async resolve({ sid, bid, isApiKey }: TokenClaims): Promise<Caller | null> {
    if (isApiKey) return bid ? this.apiKey(sid, bid) : null;
    const session = await this.sessions.use(sid);
    if (!session || (bid && session.barredFrom?.includes(bid))) return null;
    switch (session.kind) {
      case 'dealer':
        return bid ? this.member(session, bid) : null;
      case 'delegate':
        return bid ? this.delegate(session, bid) : null;
      case 'buyer':
        return this.buyer(session);
      case 'operator':
        return this.operator(session);
    }
  }

  private async member(session: Session, businessId: string): Promise<Caller | null> {
    const { _id: sessionId, subjectId: personId } = session;
    const membership = await this.memberships.findOne({ personId, businessId }).lean();
    if (!membership) return null;
    const passwordGivenAt = session.passwordGivenAt?.toISOString();
    const { role } = membership;
    return this.dealer({ sessionId, personId, businessId, role, delegate: null, passwordGivenAt });
  }

  private async delegate(session: Session, businessId: string): Promise<Caller | null> {
    const key = await this.keys
      .findOne({ _id: session.subjectId, businessId, ...keyStatusFilter('active') })
      .lean();
    if (!key) return null;
    return this.dealer({
      sessionId: session._id,
      personId: key.issuerId,
      businessId,
      role: DELEGATE_ROLE,
      delegate: toDelegation(key),
    });
  }

  /** An API key has no session, so its own id serves as the session id. */
  private async apiKey(hash: string, businessId: string): Promise<Caller | null> {
    const key = await this.apiKeys
      .findOneAndUpdate({ hash, businessId, ...ACTIVE }, { $currentDate: { lastUsedAt: true } })
      .lean();
    if (!key) return null;
    const { _id: keyId, label, scopes } = key;
    return this.dealer({
      sessionId: keyId,
      personId: key.issuerId,
      businessId,
      role: DELEGATE_ROLE,
      delegate: { keyId, label, isSupport: false, vehicleId: null, scopes },
    });
  }

  private async dealer(who: Omit<DealerCaller, 'kind' | 'closedGate'>): Promise<Caller | null> {
    const dealership = await this.dealerships.findById(who.businessId).lean();
    const gate = dealership ? closedGateOf(dealership) : 'blocked';
    return gate === 'blocked' ? null : { kind: 'dealer', ...who, closedGate: gate };
  }

  private async operator({ _id: sessionId, subjectId, expiresAt }: Session): Promise<Caller> {
    const needsTwoStep =
      this.config.settings.FORECOURT_MODE === 'production' &&
      !(await this.twoSteps.exists({ _id: subjectId, enabled: true }));
    return {
      kind: 'operator',
      sessionId,
      operatorId: subjectId,
      expiresAt: expiresAt.toISOString(),
      needsTwoStep,
    };
  }

  private async buyer({ _id: sessionId, subjectId: buyerId }: Session): Promise<Caller | null> {
    const buyer = await this.buyers.findById(buyerId).lean();
    if (!buyer) return null;
    const { fullName, email, phoneNumber } = buyer;
    return { kind: 'buyer', sessionId, buyerId, fullName, email, phoneNumber };
  }
}
