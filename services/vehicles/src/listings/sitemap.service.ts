import { LIMITS, type SitemapContents } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { rowsFound } from './catalogue/find-rows';
import { LiveCatalogue } from './catalogue/live-catalogue';
import { idsOnPage, orderBy } from './catalogue/row-order';

const { vehiclesPerSitemap } = LIMITS.storefront;

@Injectable()
export class SitemapService {
  constructor(private readonly catalogue: LiveCatalogue) {}

  async contents(): Promise<SitemapContents> {
    const catalogue = await this.catalogue.current();
    const dealershipIds = [...catalogue.listed.keys()].sort();
    const groupIds = catalogue.listedIn({}).flatMap(({ group }) => group?.id ?? []);
    return {
      dealershipIds,
      groupIds: [...new Set(groupIds)].sort(),
      carParts: Math.ceil(rowsFound(catalogue, dealershipIds, {}).length / vehiclesPerSitemap),
    };
  }

  /** Oldest first, so that a new car changes only the last part. */
  async carIds(part: number): Promise<string[]> {
    const catalogue = await this.catalogue.current();
    const rows = rowsFound(catalogue, [...catalogue.listed.keys()], {});
    const page = { skip: (part - 1) * vehiclesPerSitemap, limit: vehiclesPerSitemap };
    return idsOnPage(catalogue, rows, orderBy(catalogue, '_id', 1), page);
  }
}
