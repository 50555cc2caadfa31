import { DataFolder } from '../../../packages/cli/src/local/data-folder';
import { readLocalSettings } from '../../../packages/cli/src/local/settings';
import { startMongo, startRedis } from '../../../packages/cli/src/local/stores';
import { Supervisor } from '../../../packages/cli/src/local/supervisor';

/** An empty MongoDB replica set and Redis, in place of their containers or managed servers. */
export async function startStores(root) {
  const folder = new DataFolder(root, {});
  const supervisor = new Supervisor(folder);
  const settings = { cacheDir: readLocalSettings().cacheDir };
  const urls = {
    MONGO_URL: await startMongo(settings, folder, supervisor),
    REDIS_URL: await startRedis(settings, folder, supervisor),
  };
  return { urls, stop: () => supervisor.stopAll() };
}
