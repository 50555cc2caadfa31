import {
  INTERNAL_CLIENT_SETTINGS,
  InternalClient,
  StartupError,
  internalUrls,
  readSettings,
} from '@forecourt/platform/core';
import { DataFolder } from './local/data-folder';
import { readLocalSettings } from './local/settings';
import { randomSecret } from './secrets';

export async function createOperator(email: string): Promise<void> {
  const password = await setPassword('createOperator', email);
  console.log(`Made the operator ${email}. The password is shown only this once:\n${password}`);
}

export async function resetOperator(email: string): Promise<void> {
  const password = await setPassword('resetOperator', email);
  console.log(
    `Two-step login is off for ${email}. The new password is shown only this once:\n${password}`,
  );
}

/** The password is made here, so that it never stands in a command line or a shell's history. */
async function setPassword(call: 'createOperator' | 'resetOperator', email: string) {
  const password = randomSecret(18);
  const environment = process.env.INTERNAL_TOKEN ? process.env : localModeEnvironment();
  const settings = readSettings(INTERNAL_CLIENT_SETTINGS, environment);
  await new InternalClient(internalUrls(settings), settings.INTERNAL_TOKEN).call(call, {
    email,
    password,
  });
  return password;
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
