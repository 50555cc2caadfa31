import { NoCallersModule, runService } from '@forecourt/platform';
import { MIGRATIONS } from './migrations';
import { SearchModule } from './search/search.module';

runService({
  service: 'vehicles',
  process: 'vehicles-search',
  migrations: MIGRATIONS,
  modules: [NoCallersModule, SearchModule],
});
