import { OFFER_TRANSITIONS, type Actor, type OfferMove } from '@forecourt/contracts';
import {
  AuditTrail,
  EventPublisher,
  TenantCollection,
  Transactions,
  conflict,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { RealtimeGateway } from '../realtime/realtime.gateway';
import { Deal, auditRecordOf, type HistoryEntry, type OfferRecord } from './offer.records';
import { Offers, type Party } from './offers.collection';

export interface Car {
  businessId: string;
  vehicleId: string;
}

const NO_OFFERS_YET = {
  numberOfOffers: 0,
  accepting: null,
  acceptedOfferId: null,
  closedOfferId: null,
};

/** The steps that every change to a car's offers is made of. */
@Injectable()
export class Deals extends TenantCollection<Deal> {
  constructor(
    @InjectModel(Deal.name) model: Model<Deal>,
    private readonly offers: Offers,
    private readonly transactions: Transactions,
    private readonly events: EventPublisher,
    private readonly audit: AuditTrail,
    private readonly realtime: RealtimeGateway,
  ) {
    super(model);
  }

  /** Runs `work` in a transaction that has this car's offers to itself. */
  transact<Result>(car: Car, work: (deal: Deal) => Promise<Result>): Promise<Result> {
    return this.transactions.runInTurn(car.vehicleId, async () => {
      const written = { $inc: { version: 1 }, $setOnInsert: NO_OFFERS_YET };
      return work(await this.of(car).upsert({ _id: car.vehicleId }, written));
    });
  }

  /** Like `transact`, for a move on one offer, which is read again once the car is ours alone. */
  async transactOnOffer<Result>(
    party: Party,
    offerId: string,
    work: (deal: Deal, offer: OfferRecord) => Promise<Result>,
  ): Promise<Result> {
    const read = () => this.offers.getFor(party, offerId);
    return this.transact(await read(), async (deal) => work(deal, await read()));
  }

  async save(deal: Deal, changes: Partial<Deal>): Promise<void> {
    await this.of(deal).update({ _id: deal._id }, { $set: changes });
  }

  /** Saves a change that the car itself shows, and tells the vehicles service. */
  async saveAndPublish(deal: Deal, changes: Partial<Deal>): Promise<void> {
    await this.save(deal, changes);
    const { _id, businessId, version, numberOfOffers, closedOfferId } = { ...deal, ...changes };
    const state = { businessId, vehicleId: _id, version, numberOfOffers, closedOfferId };
    await this.events.publish('deal', state);
  }

  async move(offer: OfferRecord, move: OfferMove, actor: Actor): Promise<OfferRecord> {
    const { from, to } = OFFER_TRANSITIONS[move];
    const at = new Date();
    const { amountCents } = offer;
    const entry: HistoryEntry = { move, by: 'business', actorId: actor.id, amountCents, at };
    const moved = await this.offers.of(offer).update(
      { _id: offer._id, status: from, version: offer.version },
      {
        $set: { status: to, action: null, updatedAt: at, history: [...offer.history, entry] },
        $inc: { version: 1 },
      },
    );
    if (!moved) throw offerChanged();
    await this.audit.record(actor, {
      action: `offer.${to}`,
      record: auditRecordOf(offer),
      businessId: offer.businessId,
    });
    this.announce(moved);
    return moved;
  }

  announce(offer: OfferRecord): void {
    this.transactions.afterCommit(() => this.realtime.announceOffer(this.offers.toWire(offer)));
  }
}

export const offerChanged = () =>
  conflict('offer_changed', 'This offer has changed since you saw it. Look at it again.');
