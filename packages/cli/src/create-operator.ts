import {
  INTERNAL_CLIENT_SETTINGS,
  InternalClient,
  internalUrls,
  readSettings,
} from '@forecourt/platform/core';
import { randomSecret } from './secrets';

/** The password is made here, so that it never stands in a command line or a shell's history. */
export async function createOperator(email: string): Promise<void> {
  const settings = readSettings(INTERNAL_CLIENT_SETTINGS);
  const password = randomSecret(18);
  const internal = new InternalClient(internalUrls(settings), settings.INTERNAL_TOKEN);
  await internal.call('createOperator', { email, password });
  console.log(`Made the operator ${email}. The password is shown only this once:\n${password}`);
}
