import { OFFER_TRANSITIONS, type Actor, type Events, type OfferMove } from '@forecourt/contracts';
import { AuditTrail, EventPublisher, Transactions, conflict } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Activity } from '../activity';
import { RealtimeGateway } from '../realtime/realtime.gateway';
import { Deal, OPEN, auditRecordOf, type HistoryEntry, type OfferRecord } from './offer.records';
import { Offers, type Party } from './offers.collection';

export interface Car {
  businessId: string;
  vehicleId: string;
}

const NOTHING_AGREED = { accepting: null, acceptedOfferId: null, closedOfferId: null };
const NO_OFFERS_YET = { ...NOTHING_AGREED, numberOfOffers: 0, offersFrom: 0, endedBelow: 0 };

/**
 * The steps that every change to a car's offers is made of. A deal follows its car from one
 * dealership to the next, so it is found by the car alone, once the caller's right to that is known.
 */
@Injectable()
export class Deals {
  constructor(
    @InjectModel(Deal.name) readonly acrossTenants: Model<Deal>,
    private readonly offers: Offers,
    private readonly transactions: Transactions,
    private readonly events: EventPublisher,
    private readonly activity: Activity,
    private readonly audit: AuditTrail,
    private readonly realtime: RealtimeGateway,
  ) {}

  /** Runs `work` in a transaction that has this car's offers to itself. */
  transact<Result>(car: Car, work: (deal: Deal) => Promise<Result>): Promise<Result> {
    return this.transactions.runInTurn(car.vehicleId, async () => {
      const deal = await this.acrossTenants
        .findOneAndUpdate(
          { _id: car.vehicleId },
          { $inc: { version: 1 }, $setOnInsert: { ...NO_OFFERS_YET, businessId: car.businessId } },
          { upsert: true, returnDocument: 'after' },
        )
        .lean()
        .orFail();
      return work(deal);
    });
  }

  /** Like `transact`, for a move on one offer, which is read again once the car is ours alone. */
  async transactOnOffer<Result>(
    party: Party,
    offerId: string,
    work: (deal: Deal, offer: OfferRecord) => Promise<Result>,
  ): Promise<Result> {
    const read = () => this.offers.getFor(party, offerId);
    return this.transact(await read(), async (deal) => {
      const offer = await read();
      // Its end is on its way from the vehicles service.
      if (OPEN.$in.includes(offer.status) && offer.ticket < deal.offersFrom) throw carIsGone();
      return work(deal, offer);
    });
  }

  async save(deal: Deal, changes: Partial<Deal>): Promise<Deal> {
    await this.acrossTenants.updateOne({ _id: deal._id }, { $set: changes });
    return { ...deal, ...changes };
  }

  /** Saves a change that the car itself shows, and tells the vehicles service. */
  async saveAndPublish(
    deal: Deal,
    changes: Partial<Deal>,
    soldPriceCents: number | null = null,
  ): Promise<void> {
    const { _id, businessId, version, numberOfOffers, closedOfferId } = await this.save(
      deal,
      changes,
    );
    const state = { businessId, vehicleId: _id, version, numberOfOffers, closedOfferId };
    await this.events.publish('deal', { ...state, soldPriceCents });
  }

  /** Forgets what was agreed before the car was last sold, deleted or relisted. */
  async catchUp(deal: Deal, offersFrom: number): Promise<Deal> {
    if (offersFrom <= deal.offersFrom) return deal;
    return this.save(deal, { ...NOTHING_AGREED, offersFrom });
  }

  move(offer: OfferRecord, move: OfferMove, actor: Actor): Promise<OfferRecord> {
    return this.settle(offer, OFFER_TRANSITIONS[move].to, move, actor);
  }

  /** For an open offer whose car is gone. It is nobody's move, so it is not in the offer table. */
  end(offer: OfferRecord, { reason, actor }: Events['offSale']): Promise<OfferRecord> {
    return this.settle(offer, 'rejected', reason, actor, `The car was ${reason}.`);
  }

  announce(offer: OfferRecord): void {
    this.transactions.afterCommit(() => this.realtime.announceOffer(this.offers.toWire(offer)));
  }

  private async settle(
    offer: OfferRecord,
    to: (typeof OFFER_TRANSITIONS)[OfferMove]['to'],
    move: HistoryEntry['move'],
    actor: Actor,
    detail?: string,
  ): Promise<OfferRecord> {
    const at = new Date();
    const { amountCents } = offer;
    const entry: HistoryEntry = {
      move,
      by: 'business',
      automatic: false,
      actorId: actor.id,
      amountCents,
      note: null,
      at,
    };
    const moved = await this.offers.of(offer).update(
      { _id: offer._id, status: offer.status, version: offer.version },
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
      detail,
    });
    await this.activity.moved(moved, entry);
    this.announce(moved);
    return moved;
  }
}

export const offerChanged = () =>
  conflict('offer_changed', 'This offer has changed since you saw it. Look at it again.');

export const carIsGone = () => conflict('vehicle_unavailable', 'This car is no longer for sale.');
