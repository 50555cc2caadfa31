import {
  HOUR_MS,
  LIMITS,
  toCents,
  type BuyerCaller,
  type VehicleForOffer,
} from '@forecourt/contracts';
import {
  ErasedBuyers,
  InternalClient,
  RateLimiter,
  conflict,
  invalid,
  notFound,
  tooManyRequests,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { BlockedBuyers } from '../blocks/blocked-buyers';
import { BuyerCopy } from '../core/buyer-copy';
import { Deals, currentOn, isOverdue, type Deal } from '../core/deals';
import { ListingCopies } from '../core/listing-copies';
import { authorOf, bySystem } from '../core/offer-changes';
import { OfferWriter } from '../core/offer-writer';
import { LIVE, WITH_AMOUNT, type OfferRecord } from '../core/offer.record';
import { Offers } from '../core/offers.collection';
import { buyerKeyPrefix, messageLimitOf } from '../core/buyer-limits';
import { offerChanged, vehicleIsTaken } from '../core/refusals';
import { AutomaticResponses } from '../rules/automatic-responses';
import { SuspensionsService } from '../vehicle-events/suspensions.service';
import type { NewOfferBody } from './offer.inputs';

const vehicleHasChanged = () =>
  conflict(
    'vehicle_unavailable',
    'This car was sold, removed or moved just now. Look at it again.',
  );

const offerExists = ({ status }: OfferRecord) =>
  conflict(
    'offer_exists',
    status === 'enquiry'
      ? 'You have already asked about this car. Write in that conversation.'
      : 'You already have an offer waiting on this car.',
  );

const { newPerBuyerPerHour, triesPerVehicle } = LIMITS.offers;

/** An offer that was ignored uses no try. Nor does one that was outbid, so its buyer can be invited back. */
function usesTry({ amountCents, status, history }: OfferRecord): boolean {
  const wasIgnored = status === 'expired' && history.at(-2)?.by === 'buyer';
  return amountCents !== null && !wasIgnored && !history.some(({ move }) => move === 'outbid');
}

function assertTriesLeft(earlier: OfferRecord[]): void {
  if (earlier.filter(usesTry).length < triesPerVehicle) return;
  throw tooManyRequests(
    `You have used your ${triesPerVehicle} offers on this car. You can still write to the dealer.`,
  );
}

/** The buyer and the vehicle as they stand at this moment. */
function snapshotOf(buyer: BuyerCaller, vehicle: VehicleForOffer, listingId: string) {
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
    private readonly writer: OfferWriter,
    private readonly suspensions: SuspensionsService,
    private readonly automatic: AutomaticResponses,
    private readonly rateLimiter: RateLimiter,
    private readonly erasedBuyers: ErasedBuyers,
    private readonly blocked: BlockedBuyers,
    private readonly listings: ListingCopies,
    private readonly internal: InternalClient,
  ) {}

  /** @param enquiryId The enquiry that the amount is meant for, if the buyer named one. */
  async create(buyer: BuyerCaller, body: NewOfferBody, enquiryId?: string): Promise<OfferRecord> {
    const { buyerId } = buyer;
    const { vehicleId, amount, question } = body;
    if (amount === undefined && question === undefined) {
      throw invalid({ amount: 'Give an amount, or ask a question.' });
    }
    const vehicle = await this.internal.call('vehicleForOffer', { vehicleId });
    if (!vehicle) throw notFound('car');
    if (!vehicle.available) throw vehicleIsTaken();
    const { businessId } = vehicle.listing;
    const key = { businessId, vehicleId };
    await this.blocked.assertNotBlocked({ businessId, buyerId });
    const listingId = await this.listings.save(vehicle);

    return this.deals.transact(key, async (stored) => {
      await this.erasedBuyers.assertNotErased(buyerId);
      const changed = await this.buyerCopies.findById(buyerId).lean();
      const snapshot = snapshotOf({ ...buyer, ...changed }, vehicle, listingId);
      const deal = await this.assertStillForSale(stored, vehicle);
      const offers = this.offers.of(key);
      const earlier = await offers.find({
        vehicleId,
        buyerId,
        $or: [currentOn(deal), { status: 'enquiry' }],
      });
      const live = await this.stillLive(earlier, deal);
      if (enquiryId && live?._id !== enquiryId) throw offerChanged();
      if (live && (live.status === 'active' || amount === undefined)) throw offerExists(live);
      if (amount !== undefined) assertTriesLeft(earlier);
      await this.rateLimiter.consume(
        `${buyerKeyPrefix(buyerId)}offers`,
        { max: newPerBuyerPerHour, windowMs: HOUR_MS },
        `You can make ${newPerBuyerPerHour} offers and enquiries an hour. Try again later.`,
      );

      // Published first, so that a client that reloads the vehicle at once sees the new count.
      const counted = await offers.count({ vehicleId, ...WITH_AMOUNT });
      const numberOfOffers = amount === undefined ? counted : counted + 1;
      await this.deals.saveAndPublish(deal, { businessId, numberOfOffers });

      const terms = { amountCents: amount === undefined ? null : toCents(amount), note: question };
      const author = authorOf(buyer);
      const fields = { ...key, buyerId, ...snapshot, suspended: deal.hasLeftFeed };
      let offer = live
        ? await this.writer.move(await this.writer.update(live, snapshot), 'offer', author, terms)
        : await this.writer.create(fields, author, terms);
      if (question) {
        // It counts as a message, but that limit never refuses an offer.
        const { key: limitKey, ...limit } = messageLimitOf(offer);
        await this.rateLimiter.tryConsume(limitKey, limit);
        const sender = { senderType: 'buyer', senderId: buyerId } as const;
        ({ offer } = await this.writer.addMessage(offer, sender, {
          body: question,
          isPartOfMove: true,
        }));
      }
      return this.automatic.respond(offer, deal, snapshot.vehicle.priceCents);
    });
  }

  /** A sale, a transfer or an accept may have finished since the vehicles service answered. */
  private async assertStillForSale(stored: Deal, vehicle: VehicleForOffer): Promise<Deal> {
    const deal = await this.deals.raiseOffersFrom(stored, vehicle.offersFrom);
    if (vehicle.ticket < deal.offersFrom) throw vehicleHasChanged();
    if (deal.acceptedOfferId) throw vehicleIsTaken();
    const { listing, version } = vehicle;
    return this.suspensions.applyFeedPresence(deal, listing.businessId, {
      version,
      hasLeft: false,
    });
  }

  /** An overdue offer does not stand in the way of the next, even before the sweep has seen it. */
  private async stillLive(earlier: OfferRecord[], deal: Deal): Promise<OfferRecord | undefined> {
    const live = earlier.find(({ status }) => LIVE.$in.includes(status));
    if (!live || !isOverdue(live, deal)) return live;
    await this.writer.move(live, 'expire', bySystem());
    return undefined;
  }
}
