import { FailedJobsModule, runWorker } from '@forecourt/platform';
import { setFlagsFromString } from 'node:v8';
import { FeedsWorkerModule } from './feeds/feeds-worker.module';
import { MIGRATIONS } from './migrations';
import { WORKER_SETTINGS } from './settings';
import { WebhooksWorkerModule } from './webhooks/webhooks.module';

// With memory to spare, V8 lets the heap grow to four times what is in use before it collects.
setFlagsFromString('--heap-growing-percent=60');

runWorker({
  service: 'vehicles',
  settings: WORKER_SETTINGS,
  migrations: MIGRATIONS,
  // The last stops first, so feed runs are handed over without waiting for a slow webhook.
  modules: [FailedJobsModule, WebhooksWorkerModule, FeedsWorkerModule],
});
