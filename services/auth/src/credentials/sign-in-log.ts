import type { Caller } from '@forecourt/contracts';
import { AppError, log } from '@forecourt/platform';
import { currentClient } from './current-client';

interface SignIn {
  kind: Caller['kind'] | 'delegate';
  /** What was asked for, if not a plain login. */
  step?: 'sign-up' | 'invitation' | 'password again' | 'password reset';
  /** A login's address, or the id of a buyer or a key. A function is called after the sign-in. */
  account: string | (() => Promise<string | null>);
}

/** Runs a sign-in, and logs who tried it, from where, and why it was refused if it was. */
export async function logSignIn<Result>(
  { kind, step, account }: SignIn,
  signIn: () => Promise<Result>,
): Promise<Result> {
  const facts = async () => ({
    kind,
    step,
    account: typeof account === 'string' ? account : await account(),
    clientAddress: currentClient().address,
  });
  const result = await signIn().catch(async (error: unknown) => {
    if (error instanceof AppError) {
      log.warn({ ...(await facts()), reason: error.code }, 'sign-in failed');
    }
    throw error;
  });
  log.info(await facts(), 'sign-in');
  return result;
}
