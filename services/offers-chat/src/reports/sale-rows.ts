import { fromCents, type SaleRow } from '@forecourt/contracts';
import { InternalClient } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Offers } from '../offers/offers.collection';
import { toTenths } from './figures';
import { ROWS_TO_READ, assertWithinLimit, type ReportScope } from './report-scope';
import { reportedOffers, type ReportedOffer } from './reported-offers';

const SAME_SALE_MS = 60_000;

/** The deals that were closed in a report's range, and the cars that were marked sold by hand. */
@Injectable()
export class SaleRows {
  constructor(
    private readonly offers: Offers,
    private readonly internal: InternalClient,
  ) {}

  async read(scope: ReportScope): Promise<SaleRow[]> {
    const [deals, onTheLot] = await Promise.all([this.deals(scope), this.onTheLot(scope)]);
    const sales = [...deals, ...besides(deals, onTheLot)];
    assertWithinLimit(sales.length);
    return sales.filter((row) => scope.covers(row));
  }

  private async deals(scope: ReportScope): Promise<SaleRow[]> {
    const closed = (await reportedOffers(
      this.offers.acrossTenants,
      { ...scope.owned, closedAt: scope.range.roughly },
      { move: 'close', by: 'business' },
    )) as (ReportedOffer & { closedAt: Date })[];
    return closed.map((offer) => ({
      id: offer._id,
      ...whenAndWhere(scope, offer.closedAt, offer.businessId),
      vehicleId: offer.vehicleId,
      vehicleTitle: offer.vehicle.title,
      offerId: offer._id,
      buyerName: offer.buyer.fullName,
      ...prices(offer.amountCents, offer.vehicle.priceCents, offer.currency),
      ...scope.person(sellerOf(offer)),
    }));
  }

  private async onTheLot(scope: ReportScope): Promise<SaleRow[]> {
    const { $gte: from, $lt: until } = scope.range.roughly;
    const cars = await this.internal.call('lotSales', {
      businessIds: scope.owned.businessId.$in,
      from: from.toISOString(),
      until: until.toISOString(),
      limit: ROWS_TO_READ,
    });
    return cars.map((car) => ({
      id: car.vehicleId,
      ...whenAndWhere(scope, new Date(car.soldAt), car.businessId),
      vehicleId: car.vehicleId,
      vehicleTitle: car.title,
      offerId: null,
      buyerName: null,
      ...prices(car.soldPriceCents, car.priceCents, car.currency),
      ...scope.person(null),
    }));
  }
}

/** Restoring a deleted car once made it forget its deal, and look as if it were sold by hand. */
function besides(deals: SaleRow[], onTheLot: SaleRow[]): SaleRow[] {
  const closedAt = new Map(deals.map(({ vehicleId, at }) => [vehicleId, Date.parse(at)]));
  return onTheLot.filter(
    ({ vehicleId, at }) => Math.abs(Date.parse(at) - (closedAt.get(vehicleId) ?? 0)) > SAME_SALE_MS,
  );
}

function whenAndWhere(scope: ReportScope, at: Date, businessId: string) {
  return { at: at.toISOString(), day: scope.range.dayOf(at), ...scope.dealership(businessId) };
}

function prices(soldCents: number | null, askingCents: number | null, currency: string) {
  return {
    amount: fromCents(soldCents),
    askingPrice: fromCents(askingCents),
    currency,
    percentOfAsking: soldCents && askingCents ? toTenths((100 * soldCents) / askingCents) : null,
  };
}

/** A manager often does the closing, so whoever has the offer comes first. */
function sellerOf({ inbox, history }: ReportedOffer) {
  return inbox.assigneeId ?? history?.[0].actorId;
}
