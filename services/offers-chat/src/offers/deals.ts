import type { Events } from '@forecourt/contracts';
import { EventPublisher, Transactions } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Deal, OPEN, type OfferRecord } from './offer.records';
import { Offers, type Party } from './offers.collection';
import { vehicleIsGone } from './refusals';

export interface Car {
  businessId: string;
  vehicleId: string;
}

type Outcome = Partial<
  Pick<Events['deal'], 'closedOfferId' | 'soldPriceCents' | 'cancelledOfferId'>
>;

const NOTHING_AGREED = { accepting: null, acceptedOfferId: null };
const NO_OFFERS_YET = {
  ...NOTHING_AGREED,
  numberOfOffers: 0,
  offersFrom: 0,
  endedBelow: 0,
  hasLeftFeed: false,
  presenceVersion: 0,
};

/**
 * The steps that every change to a car's offers is made of. A deal follows its car from one
 * dealership to the next, so it is found by the car alone, once the caller's right to that is known.
 */
@Injectable()
export class Deals {
  constructor(
    @InjectModel(Deal.name) readonly acrossDealerships: Model<Deal>,
    private readonly offers: Offers,
    private readonly transactions: Transactions,
    private readonly events: EventPublisher,
  ) {}

  /** Runs `work` in a transaction that has this car's offers to itself. */
  transact<Result>(car: Car, work: (deal: Deal) => Promise<Result>): Promise<Result> {
    return this.transactions.runSerialized(car.vehicleId, async () => {
      const deal = await this.acrossDealerships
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
      // Its end is on its way from the vehicles service. An enquiry may have outlived a failed move.
      const isOpenOffer = offer.status !== 'enquiry' && OPEN.$in.includes(offer.status);
      if (isOpenOffer && !isCurrent(offer, deal)) throw vehicleIsGone();
      return work(deal, offer);
    });
  }

  /** For an offer that a sweep or the operator has found. It too is read again. */
  transactOnFound<Result>(
    found: OfferRecord,
    work: (deal: Deal, offer: OfferRecord) => Promise<Result>,
  ): Promise<Result> {
    return this.transact(found, async (deal) => work(deal, await this.offers.reread(found)));
  }

  async save(deal: Deal, changes: Partial<Deal>): Promise<Deal> {
    await this.acrossDealerships.updateOne({ _id: deal._id }, { $set: changes });
    return { ...deal, ...changes };
  }

  /** Saves a change that the car itself shows, and tells the vehicles service. */
  async saveAndPublish(deal: Deal, changes: Partial<Deal>, outcome: Outcome = {}): Promise<void> {
    const saved = await this.save(deal, changes);
    const { _id: vehicleId, businessId, version, numberOfOffers } = saved;
    const state = { businessId, vehicleId, version, numberOfOffers, closedOfferId: null };
    await this.events.publish('deal', { ...state, ...outcome });
  }

  /** Forgets what was agreed before the car was last sold, deleted or relisted. */
  async catchUp(deal: Deal, offersFrom: number): Promise<Deal> {
    if (offersFrom <= deal.offersFrom) return deal;
    return this.save(deal, { ...NOTHING_AGREED, offersFrom });
  }

  /** The stored deals of these cars, by car. */
  async known(cars: { vehicleId: string }[]): Promise<Map<string, Deal>> {
    const ids = cars.map(({ vehicleId }) => vehicleId);
    const deals = await this.acrossDealerships.find({ _id: { $in: ids } }).lean();
    return new Map(deals.map((deal) => [deal._id, deal]));
  }
}

/** Whether the offer was made since the car was last sold, deleted, relisted or moved. */
export const isCurrent = (offer: OfferRecord, deal: Deal) => offer.ticket >= deal.offersFrom;

/** The same as a filter, for the car's offers. */
export const currentOn = (deal: Deal) => ({
  vehicleId: deal._id,
  ticket: { $gte: deal.offersFrom },
});

export const isBeingAccepted = (offer: OfferRecord, deal: Deal) =>
  deal.accepting?.offerId === offer._id;
