import {
  INTERNAL_CLIENT_SETTINGS,
  InternalClient,
  MONGO_SETTINGS,
  PROCESS_SETTINGS,
  StartupError,
  readSettings,
} from '@forecourt/platform/core';
import { join } from 'node:path';
import { DataFolder } from './local/data-folder';
import { readLocalSettings } from './local/settings';

export const DATABASE_SETTINGS = {
  ...MONGO_SETTINGS,
  DATA_PREFIX: PROCESS_SETTINGS.DATA_PREFIX,
};

/** The settings of a deployment as they were given, or else those of the running local mode. */
export const deploymentEnvironment = () =>
  givenOrLocal('MONGO_URL', 'the mongodb:// address of the replica set');

export function connectToServices(): InternalClient {
  const environment = givenOrLocal('INTERNAL_TOKEN', 'the CLI_TOKEN from "forecourt secrets"');
  return new InternalClient(readSettings(INTERNAL_CLIENT_SETTINGS, environment));
}

function givenOrLocal(setting: string, description: string): NodeJS.ProcessEnv {
  if (process.env[setting]?.trim()) return process.env;
  const { dataDir } = readLocalSettings();
  const running = DataFolder.inspect(dataDir);
  if (!running) {
    throw new StartupError(
      `${setting} is missing, and local mode is not running on ${dataDir}. Start it, or set ` +
        `${setting} to ${description}.`,
    );
  }
  return {
    ...process.env,
    ...running.addresses,
    ...running.stripe,
    FORECOURT_MODE: 'local',
    DATA_PREFIX: running.dataPrefix ?? process.env.DATA_PREFIX,
    ENCRYPTION_KEY: running.secrets.ENCRYPTION_KEY,
    INTERNAL_TOKEN: running.secrets.CLI_TOKEN,
    UPLOADS_DIR: join(dataDir, 'uploads'),
  };
}
