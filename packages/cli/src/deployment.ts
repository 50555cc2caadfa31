import { MONGO_SETTINGS, PROCESS_SETTINGS, StartupError } from '@forecourt/platform/core';
import { join } from 'node:path';
import { DataFolder } from './local/data-folder';
import { readLocalSettings } from './local/settings';

export const DATABASE_SETTINGS = {
  ...MONGO_SETTINGS,
  DATA_PREFIX: PROCESS_SETTINGS.DATA_PREFIX,
};

/** The settings of a deployment as they were given, or else those of the running local mode. */
export function deploymentEnvironment(): NodeJS.ProcessEnv {
  if (process.env.MONGO_URL?.trim()) return process.env;
  const { dataDir } = readLocalSettings();
  const running = DataFolder.inspect(dataDir);
  if (!running) {
    throw new StartupError(
      `MONGO_URL is missing, and local mode is not running on ${dataDir}. Start it, or set ` +
        'MONGO_URL to the mongodb:// address of the replica set.',
    );
  }
  return {
    ...process.env,
    ...running.addresses,
    ...running.stripe,
    FORECOURT_MODE: 'local',
    DATA_PREFIX: running.dataPrefix ?? process.env.DATA_PREFIX,
    ENCRYPTION_KEY: running.secrets.ENCRYPTION_KEY,
    UPLOADS_DIR: join(dataDir, 'uploads'),
  };
}
