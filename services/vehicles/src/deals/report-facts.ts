import type { InternalCalls } from '@forecourt/contracts';
import { InternalServer } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { INDEXES } from '../core/vehicle-indexes';
import { toLotSale, type VehicleRecord } from '../core/vehicle.record';
import { Vehicles } from '../core/vehicles.collection';

type LotSales = InternalCalls['lotSales'];

/** What the reports of offers-chat need to know of cars. Nothing here changes one. */
@Injectable()
export class ReportFacts {
  constructor(
    private readonly vehicles: Vehicles,
    internal: InternalServer,
  ) {
    internal.answer('lotSales', (question) => this.lotSales(question));
  }

  private async lotSales(question: LotSales['input']): Promise<LotSales['output']> {
    const { businessIds, from, until, limit } = question;
    const cars = await this.vehicles.acrossDealerships
      .find({
        businessId: { $in: businessIds },
        sellingStatus: 'sold',
        heldByOfferId: null,
        soldAt: { $gte: new Date(from), $lt: new Date(until) },
      })
      .select('businessId title priceCents soldPriceCents currency soldAt')
      .hint(INDEXES.filters)
      .limit(limit)
      .lean<(VehicleRecord & { soldAt: Date })[]>();
    return cars.map(toLotSale);
  }
}
