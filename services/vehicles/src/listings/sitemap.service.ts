import { LIMITS, type SitemapContents } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { DealershipSummaries } from '../dealerships/dealership-summaries';
import { CarsOnSale } from './cars-on-sale';

const { carsPerSitemap } = LIMITS.storefront;

@Injectable()
export class SitemapService {
  constructor(
    private readonly cars: CarsOnSale,
    private readonly dealerships: DealershipSummaries,
  ) {}

  async contents(): Promise<SitemapContents> {
    const listed = await this.dealerships.listedIn({});
    const businessIds = listed.map(({ _id }) => _id);
    const cars = await this.cars.count({ businessIds, conditions: {} });
    return {
      dealershipIds: businessIds,
      groupIds: [...new Set(listed.flatMap(({ group }) => group?.id ?? []))],
      carParts: Math.ceil(cars / carsPerSitemap),
    };
  }

  /** Oldest first, so that a new car changes only the last part. */
  async carIds(part: number): Promise<string[]> {
    const businessIds = (await this.dealerships.listedIn({})).map(({ _id }) => _id);
    return this.cars.ids(
      { businessIds, conditions: {} },
      { sort: { _id: 1 }, skip: (part - 1) * carsPerSitemap, limit: carsPerSitemap },
    );
  }
}
