import multipart from '@fastify/multipart';
import {
  CallersFromAuthModule,
  FailedJobsModule,
  runService,
  stuckWorkModule,
} from '@forecourt/platform';
import { AuctionsModule } from './auctions/auctions.module';
import { DealsModule } from './deals/deals.module';
import { FeedsApiModule } from './feeds/feeds-api.module';
import { InventoryModule } from './inventory/inventory.module';
import { ListingReportsModule } from './listing-reports/listing-reports.module';
import { ListingsModule } from './listings/listings.module';
import { MIGRATIONS } from './migrations';
import { MIRROR_SETTINGS } from './photos/mirror/mirror.settings';
import { RevocationsModule } from './revocations/revocations.module';
import { API_SETTINGS } from './settings';
import { SyndicationModule } from './syndication/syndication.module';
import { VIN_SETTINGS, VinModule } from './vin/vin.module';
import { WebhooksModule } from './webhooks/webhooks.module';

runService({
  service: 'vehicles',
  settings: { ...API_SETTINGS, ...MIRROR_SETTINGS, ...VIN_SETTINGS },
  migrations: MIGRATIONS,
  modules: [
    CallersFromAuthModule,
    InventoryModule,
    AuctionsModule,
    ListingsModule,
    DealsModule,
    FeedsApiModule,
    VinModule,
    SyndicationModule,
    ListingReportsModule,
    WebhooksModule,
    RevocationsModule,
    FailedJobsModule,
    stuckWorkModule('vehicles'),
  ],
  async setUp(app) {
    await app.register(multipart);
  },
});
