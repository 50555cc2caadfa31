import { fromCents, type ManualSale, type SaleRow } from '@forecourt/contracts';
import { InternalClient } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { Offers } from '../core/offers.collection';
import { BoughtBackSales } from '../vehicle-events/bought-back-sales';
import { toTenths } from './figures';
import { ROWS_TO_READ, assertWithinLimit, type ReportScope } from './report-scope';
import { reportedOffers, type ReportedOffer } from './reported-offers';

const SAME_SALE_MS = 60_000;

type ClosedDeal = ReportedOffer & { closedAt: Date };

/** The deals that were closed in a report's range, and the vehicles that were marked sold by hand. */
@Injectable()
export class SaleRows {
  constructor(
    private readonly offers: Offers,
    private readonly boughtBack: BoughtBackSales,
    private readonly internal: InternalClient,
  ) {}

  async read(scope: ReportScope): Promise<SaleRow[]> {
    const [deals, manualSales, boughtBack] = await Promise.all([
      this.deals(scope),
      this.manualSales(scope),
      this.boughtBack.acrossDealerships
        .find({ ...scope.owned, soldAt: scope.range.padded })
        .limit(ROWS_TO_READ)
        .lean(),
    ]);
    const sales = [
      ...deals.map((offer) => rowOfDeal(offer, scope)),
      ...withoutClosedDeals(deals, manualSales).map((sale) =>
        rowOfManualSale(sale.vehicleId, sale, scope),
      ),
      ...boughtBack.map(({ _id, sale }) => rowOfManualSale(_id, sale, scope)),
    ];
    assertWithinLimit(sales.length);
    return sales.filter((row) => scope.covers(row));
  }

  private deals(scope: ReportScope): Promise<ClosedDeal[]> {
    const filter = { ...scope.owned, closedAt: scope.range.padded };
    const closing = { move: 'close', by: 'business' } as const;
    return reportedOffers(this.offers, filter, closing) as Promise<ClosedDeal[]>;
  }

  private manualSales(scope: ReportScope): Promise<ManualSale[]> {
    const { $gte: from, $lt: until } = scope.range.padded;
    return this.internal.call('manualSales', {
      businessIds: scope.owned.businessId.$in,
      from: from.toISOString(),
      until: until.toISOString(),
      limit: ROWS_TO_READ,
    });
  }
}

function rowOfDeal(offer: ClosedDeal, scope: ReportScope): SaleRow {
  return {
    id: offer._id,
    ...whenAndWhere(scope, offer.closedAt, offer.businessId),
    vehicleId: offer.vehicleId,
    vehicleTitle: offer.vehicle.title,
    offerId: offer._id,
    buyerName: offer.buyer.fullName,
    ...prices(offer.amountCents, offer.vehicle.priceCents, offer.currency),
    ...scope.person(sellerOf(offer)),
  };
}

function rowOfManualSale(id: string, sale: ManualSale, scope: ReportScope): SaleRow {
  return {
    id,
    ...whenAndWhere(scope, new Date(sale.soldAt), sale.businessId),
    vehicleId: sale.vehicleId,
    vehicleTitle: sale.title,
    offerId: null,
    buyerName: null,
    ...prices(sale.soldPriceCents, sale.priceCents, sale.currency),
    ...scope.person(null),
  };
}

/** A vehicle that has lost track of its deal looks as if it were sold by hand, at the same moment. */
function withoutClosedDeals(deals: ClosedDeal[], manualSales: ManualSale[]): ManualSale[] {
  const latest = deals.filter(({ isBoughtBack }) => !isBoughtBack);
  const closedAt = new Map(latest.map((deal) => [deal.vehicleId, deal.closedAt.getTime()]));
  return manualSales.filter(
    ({ vehicleId, soldAt }) =>
      Math.abs(Date.parse(soldAt) - (closedAt.get(vehicleId) ?? 0)) > SAME_SALE_MS,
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
