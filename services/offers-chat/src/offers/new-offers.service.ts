import { toCents, type BuyerCaller, type VehicleForOffer } from '@forecourt/contracts';
import {
  ErasedBuyers,
  InternalClient,
  conflict,
  invalid,
  newId,
  notFound,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Activity } from '../activity';
import { BlockedBuyers } from '../blocks/blocked-buyers';
import { newInboxState } from '../inbox/inbox-state';
import { Allowances, assertTriesLeft } from './allowances';
import { AutomaticAnswers } from './automatic-answers';
import { BuyerCopy } from './buyer-copy';
import { Deals, currentOn } from './deals';
import { isDue } from './expiry.service';
import { FeedPresence } from './feed-presence';
import { ListingCopies } from './listing-copies';
import { Moves, authorOf, bySystem, newEntry } from './moves';
import { NO_TURN, turnAfter } from './offer-changes';
import type { NewOfferBody } from './offer.inputs';
import { LIVE, WITH_AMOUNT, type Deal, type OfferRecord } from './offer.records';
import { Offers } from './offers.collection';
import { vehicleIsTaken, offerChanged } from './refusals';

const vehicleHasChanged = () =>
  conflict(
    'vehicle_unavailable',
    'This car was sold, removed or moved just now. Look at it again.',
  );

const alreadyTalking = ({ status }: OfferRecord) =>
  conflict(
    'offer_exists',
    status === 'enquiry'
      ? 'You have already asked about this car. Write in that conversation.'
      : 'You already have an offer waiting on this car.',
  );

/** The buyer and the car as they stand at this moment. */
type Setting = ReturnType<typeof settingOf>;

function settingOf(buyer: BuyerCaller, vehicle: VehicleForOffer, listingId: string) {
  const { fullName, email, phoneNumber } = buyer;
  const { listing, photo, ticket } = vehicle;
  const { title, price, year, make, model, trim, vin, stockNumber, odometer, condition } = listing;
  const details = { year, make, model, trim, vin, stockNumber, odometer, condition };
  return {
    ticket,
    buyer: { fullName, email, phoneNumber },
    vehicle: { title, priceCents: price === null ? null : toCents(price), photo, details },
    listingId,
    dealershipName: listing.dealership.name,
    currency: listing.currency,
  };
}

/** Opens offers and enquiries, and turns an enquiry into an offer under the same id. */
@Injectable()
export class NewOffersService {
  constructor(
    @InjectModel(BuyerCopy.name) private readonly buyerCopies: Model<BuyerCopy>,
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly moves: Moves,
    private readonly presence: FeedPresence,
    private readonly automatic: AutomaticAnswers,
    private readonly allowances: Allowances,
    private readonly fence: ErasedBuyers,
    private readonly blocked: BlockedBuyers,
    private readonly listings: ListingCopies,
    private readonly activity: Activity,
    private readonly internal: InternalClient,
  ) {}

  /** @param enquiryId The enquiry that the amount is meant for, if the buyer named one. */
  async make(buyer: BuyerCaller, body: NewOfferBody, enquiryId?: string): Promise<OfferRecord> {
    const { vehicleId, amount, question } = body;
    if (amount === undefined && question === undefined) {
      throw invalid({ amount: 'Give an amount, or ask a question.' });
    }
    const vehicle = await this.internal.call('vehicleForOffer', { vehicleId });
    if (!vehicle) throw notFound('car');
    if (!vehicle.available) throw vehicleIsTaken();
    const { businessId } = vehicle.listing;
    const car = { businessId, vehicleId };
    await this.blocked.assertNotBlocked({ businessId, buyerId: buyer.buyerId });
    const listingId = await this.listings.keep(vehicle);

    return this.deals.transact(car, async (stored) => {
      await this.fence.assertNotErased(buyer.buyerId);
      const changed = await this.buyerCopies.findById(buyer.buyerId).lean();
      const setting = settingOf({ ...buyer, ...changed }, vehicle, listingId);
      const deal = await this.admit(stored, vehicle);
      const offers = this.offers.of(car);
      const earlier = await offers.find({
        vehicleId,
        buyerId: buyer.buyerId,
        $or: [currentOn(deal), { status: 'enquiry' }],
      });
      const live = await this.stillLive(earlier, deal);
      if (enquiryId && live?._id !== enquiryId) throw offerChanged();
      if (live && (live.status === 'active' || amount === undefined)) throw alreadyTalking(live);
      if (amount !== undefined) assertTriesLeft(earlier);
      await this.allowances.use(buyer.buyerId);

      // Published first, so that a client which reads the car on hearing of the offer sees it counted.
      const counted = await offers.count({ vehicleId, ...WITH_AMOUNT });
      const numberOfOffers = amount === undefined ? counted : counted + 1;
      await this.deals.saveAndPublish(deal, { businessId, numberOfOffers });

      const terms = { amountCents: amount === undefined ? null : toCents(amount), note: question };
      if (live) await offers.update({ _id: live._id }, { $set: setting });
      const offer = live
        ? await this.moves.make(live, 'offer', authorOf(buyer), terms)
        : await this.open(buyer, { ...deal, businessId }, setting, terms);
      if (question) await this.activity.asked(offer, question);

      return this.offers.reread(
        await this.automatic.answer(offer, deal, setting.vehicle.priceCents),
      );
    });
  }

  /** A sale, a move or an accept may have finished since the vehicles service answered. */
  private async admit(stored: Deal, vehicle: VehicleForOffer): Promise<Deal> {
    const deal = await this.deals.catchUp(stored, vehicle.offersFrom);
    if (vehicle.ticket < deal.offersFrom) throw vehicleHasChanged();
    if (deal.acceptedOfferId) throw vehicleIsTaken();
    const { listing, version } = vehicle;
    return this.presence.note(deal, listing.businessId, { version, hasLeft: false });
  }

  /** An overdue offer does not stand in the way of the next, even before the sweep has seen it. */
  private async stillLive(earlier: OfferRecord[], deal: Deal): Promise<OfferRecord | undefined> {
    const live = earlier.find(({ status }) => LIVE.$in.includes(status));
    if (!live || !isDue(live, deal)) return live;
    await this.moves.make(live, 'expire', bySystem());
    return undefined;
  }

  private async open(
    buyer: BuyerCaller,
    deal: Deal,
    setting: Setting,
    terms: { amountCents: number | null; note?: string },
  ): Promise<OfferRecord> {
    const { amountCents } = terms;
    const author = authorOf(buyer);
    const entry = newEntry(amountCents === null ? 'ask' : 'offer', author, terms);
    const offer = await this.offers.of(deal).insert({
      _id: newId(),
      vehicleId: deal._id,
      buyerId: buyer.buyerId,
      ...setting,
      amountCents,
      ...(amountCents === null
        ? { status: 'enquiry', ...NO_TURN }
        : { status: 'active', ...turnAfter(entry) }),
      suspended: deal.hasLeftFeed,
      closedAt: null,
      dispute: null,
      history: [entry],
      messageCount: 0,
      inbox: newInboxState(),
      lastActivityAt: entry.at,
      version: 1,
      createdAt: entry.at,
      updatedAt: entry.at,
    });
    await this.moves.report(offer, entry, author.actor);
    return offer;
  }
}
