import { STOREFRONTS_PATH, type SitemapContents } from '@forecourt/contracts';
import { Allow, Describe } from '@forecourt/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { SitemapPartQuery } from './search.inputs';
import { SitemapService } from './sitemap.service';

@ApiTags('Public')
@Controller(STOREFRONTS_PATH)
export class SitemapController {
  constructor(private readonly sitemap: SitemapService) {}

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
    return { vehicleIds: await this.sitemap.vehicleIds(part) };
  }
}
