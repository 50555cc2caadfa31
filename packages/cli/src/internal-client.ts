import {
  INTERNAL_CLIENT_SETTINGS,
  InternalClient,
  StartupError,
  internalUrls,
  readSettings,
} from '@forecourt/platform/core';
import { DataFolder } from './local/data-folder';
import { readLocalSettings } from './local/settings';

/** Reaches the services of a deployment by its settings, or else those of local mode. */
export function connectToServices(): InternalClient {
  const environment = process.env.INTERNAL_TOKEN ? process.env : localModeEnvironment();
  const settings = readSettings(INTERNAL_CLIENT_SETTINGS, environment);
  return new InternalClient(internalUrls(settings), settings.INTERNAL_TOKEN);
}

function localModeEnvironment(): NodeJS.ProcessEnv {
  const { dataDir } = readLocalSettings();
  const running = DataFolder.inspect(dataDir);
  if (running) return { ...running.addresses, INTERNAL_TOKEN: running.secrets.CLI_TOKEN };
  throw new StartupError(
    `INTERNAL_TOKEN is missing, and local mode is not running on ${dataDir}. Start it, or set ` +
      'INTERNAL_TOKEN to the CLI_TOKEN from "forecourt secrets".',
  );
}
