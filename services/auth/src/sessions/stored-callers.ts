import { closedGate, type Caller, type TokenClaims } from '@forecourt/contracts';
import { CallerSource, InternalServer } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { BuyerRecord } from '../buyers/buyer.record';
import { Dealership, Membership, standingOf } from '../dealerships/dealership.records';
import { SessionsService, type Session } from './sessions.service';

/** The one place that works out who a session is and what stands in their way. */
@Injectable()
export class StoredCallers extends CallerSource {
  constructor(
    @InjectModel(Membership.name) private readonly memberships: Model<Membership>,
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
    @InjectModel(BuyerRecord.name) private readonly buyers: Model<BuyerRecord>,
    private readonly sessions: SessionsService,
    internal: InternalServer,
  ) {
    super();
    internal.answer('resolveCaller', (claims) => this.resolve(claims));
  }

  async resolve({ sid, bid }: TokenClaims): Promise<Caller | null> {
    const session = await this.sessions.use(sid);
    if (!session) return null;
    switch (session.kind) {
      case 'dealer':
        return bid ? this.dealer(session, bid) : null;
      case 'buyer':
        return this.buyer(session);
      case 'operator':
        return { kind: 'operator', sessionId: sid, operatorId: session.subjectId };
    }
  }

  private async dealer(session: Session, businessId: string): Promise<Caller | null> {
    const { _id: sessionId, subjectId: personId } = session;
    const [membership, dealership] = await Promise.all([
      this.memberships.findOne({ personId, businessId }).lean(),
      this.dealerships.findById(businessId).lean(),
    ]);
    if (!membership || !dealership) return null;

    const gate = closedGate(standingOf(dealership));
    if (gate === 'blocked') return null;
    const { role } = membership;
    return {
      kind: 'dealer',
      sessionId,
      personId,
      businessId,
      role,
      delegate: null,
      closedGate: gate,
    };
  }

  private async buyer({ _id: sessionId, subjectId: buyerId }: Session): Promise<Caller | null> {
    const buyer = await this.buyers.findById(buyerId).lean();
    if (!buyer) return null;
    const { fullName, email, phoneNumber } = buyer;
    return { kind: 'buyer', sessionId, buyerId, fullName, email, phoneNumber };
  }
}
