import { runWorker } from '@forecourt/platform';
import { FeedsWorkerModule } from './feeds/feeds-worker.module';
import { MIGRATIONS } from './migrations';
import { WORKER_SETTINGS } from './settings';

runWorker({
  service: 'vehicles',
  settings: WORKER_SETTINGS,
  migrations: MIGRATIONS,
  modules: [FeedsWorkerModule],
});
