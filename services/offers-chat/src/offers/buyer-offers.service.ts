import { toCents, type BuyerCaller, type Offer, type VehicleForOffer } from '@forecourt/contracts';
import {
  AuditTrail,
  InternalClient,
  anyOf,
  conflict,
  findPage,
  given,
  newId,
  notFound,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Activity } from '../activity';
import { newInboxState } from '../inbox/inbox-state';
import { Deals } from './deals';
import type { NewOfferBody, OfferFilter } from './offer.inputs';
import { auditRecordOf, type OfferRecord } from './offer.records';
import { Offers } from './offers.collection';

const carIsTaken = () =>
  conflict('vehicle_unavailable', 'This car has been promised to another buyer.');

const carHasChanged = () =>
  conflict(
    'vehicle_unavailable',
    'This car was sold, removed or moved just now. Look at it again.',
  );

@Injectable()
export class BuyerOffersService {
  constructor(
    private readonly offers: Offers,
    private readonly deals: Deals,
    private readonly activity: Activity,
    private readonly audit: AuditTrail,
    private readonly internal: InternalClient,
  ) {}

  async list({ buyerId }: BuyerCaller, list: ListQuery<OfferFilter>): Promise<Page<Offer>> {
    const { id, vehicleId, status } = list.filter;
    const filter = { ...given({ _id: anyOf(id), vehicleId, status }), buyerId };
    const page = await findPage(this.offers.acrossTenants, filter, list);
    return page.map((offer) => this.offers.toWire(offer));
  }

  async get(caller: BuyerCaller, offerId: string): Promise<Offer> {
    return this.offers.toWire(await this.offers.getFor(caller, offerId));
  }

  async make(caller: BuyerCaller, body: NewOfferBody): Promise<Offer> {
    const { vehicleId } = body;
    const vehicle = await this.internal.call('vehicleForOffer', { vehicleId });
    if (!vehicle) throw notFound('car');
    if (!vehicle.available) throw carIsTaken();

    const car = { businessId: vehicle.businessId, vehicleId };
    const made = await this.deals.transact(car, async (stored) => {
      const deal = await this.deals.catchUp(stored, vehicle.offersFrom);
      // A sale, a move or an accept may have finished since the vehicles service answered.
      if (vehicle.ticket < deal.offersFrom) throw carHasChanged();
      if (deal.acceptedOfferId) throw carIsTaken();
      const offers = this.offers.of(car);
      const standing = { vehicleId, status: 'active', ticket: { $gte: deal.offersFrom } } as const;
      if ((await offers.count({ ...standing, buyerId: caller.buyerId })) > 0) {
        throw conflict('offer_exists', 'You already have an offer waiting on this car.');
      }
      const offer = await offers.insert(newOffer(caller, body, vehicle));
      const numberOfOffers = await offers.count({ vehicleId });
      await this.deals.saveAndPublish(deal, { businessId: car.businessId, numberOfOffers });
      await this.audit.record(caller, {
        action: 'offer.made',
        record: auditRecordOf(offer),
        businessId: car.businessId,
      });
      for (const entry of offer.history) await this.activity.moved(offer, entry);
      this.deals.announce(offer);
      return offer;
    });
    return this.offers.toWire(made);
  }
}

function newOffer(
  { buyerId, fullName, email, phoneNumber }: BuyerCaller,
  { vehicleId, amount }: NewOfferBody,
  { title, priceCents, photo, dealershipName, currency, ticket }: VehicleForOffer,
): Omit<OfferRecord, 'businessId'> {
  const at = new Date();
  const amountCents = toCents(amount);
  return {
    _id: newId(),
    vehicleId,
    ticket,
    buyerId,
    buyer: { fullName, email, phoneNumber },
    vehicle: { title, priceCents, photo },
    dealershipName,
    amountCents,
    currency,
    status: 'active',
    action: 'business',
    listingId: null,
    expiresAt: null,
    reminded: false,
    suspended: false,
    closedAt: null,
    dispute: null,
    history: [
      {
        move: 'offer',
        by: 'buyer',
        automatic: false,
        actorId: buyerId,
        amountCents,
        note: null,
        at,
      },
    ],
    messageCount: 0,
    inbox: newInboxState(),
    lastActivityAt: at,
    version: 1,
    createdAt: at,
    updatedAt: at,
  };
}
