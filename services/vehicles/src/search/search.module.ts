import { Module } from '@nestjs/common';
import { VehiclesCollectionModule } from '../core/vehicles.collection';
import { LiveCatalog } from './catalog/live-catalog';
import { SearchController } from './search.controller';
import { SearchService } from './search.service';
import { SitemapController } from './sitemap.controller';
import { SitemapService } from './sitemap.service';

@Module({
  imports: [VehiclesCollectionModule],
  controllers: [SearchController, SitemapController],
  providers: [LiveCatalog, SearchService, SitemapService],
})
export class SearchModule {}
