import multipart from '@fastify/multipart';
import { CallersFromAuthModule, runService } from '@forecourt/platform';
import { DealsModule } from './deals/deals.module';
import { FeedsApiModule } from './feeds/feeds.module';
import { InventoryModule } from './inventory/inventory.module';
import { ListingsModule } from './listings/listings.module';
import { MIGRATIONS } from './migrations';
import { API_SETTINGS } from './settings';

runService({
  service: 'vehicles',
  settings: API_SETTINGS,
  migrations: MIGRATIONS,
  modules: [CallersFromAuthModule, InventoryModule, ListingsModule, DealsModule, FeedsApiModule],
  async setUp(app) {
    await app.register(multipart);
  },
});
