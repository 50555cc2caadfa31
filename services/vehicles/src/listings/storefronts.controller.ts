import { STOREFRONTS_PATH, type SitemapContents, type Storefront } from '@forecourt/contracts';
import { Allow, BusinessPath, Describe } from '@forecourt/platform';
import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { SitemapPartQuery } from './listing.inputs';
import { SitemapService } from './sitemap.service';
import { StorefrontsService } from './storefronts.service';

@ApiTags('Public')
@Controller(STOREFRONTS_PATH)
export class StorefrontsController {
  constructor(
    private readonly storefronts: StorefrontsService,
    private readonly sitemap: SitemapService,
  ) {}

  @Get('sitemap')
  @Allow.anyone()
  @Describe('Read which storefronts the sitemap names, and its number of parts', 'SitemapContents')
  sitemapContents(): Promise<SitemapContents> {
    return this.sitemap.contents();
  }

  @Get('sitemap/cars')
  @Allow.anyone()
  @Describe('Read the ids of the cars in one part of the sitemap', { vehicleIds: ['string'] })
  async sitemapVehicles(@Query() { part }: SitemapPartQuery): Promise<{ vehicleIds: string[] }> {
    return { vehicleIds: await this.sitemap.carIds(part) };
  }

  @Get(':businessId')
  @Allow.anyone()
  @Describe('Read the storefront of a dealership, or of a group by its id', 'Storefront')
  get(@Param() { businessId }: BusinessPath): Promise<Storefront> {
    return this.storefronts.get(businessId);
  }
}
