import { STRIPE_SLOW } from '@forecourt/contracts';
import { hasCode } from '../../shared/api/api-error';

const TRIES = 4;
/** Long enough for the work that the last try left running to finish. */
const PAUSE_MS = 2000;

/** A bank can take longer than a request may. Billing's calls are safe to repeat, so this does. */
export async function withRetry<Result>(call: () => Promise<Result>): Promise<Result> {
  for (let tried = 1; ; tried++) {
    try {
      return await call();
    } catch (error) {
      if (tried === TRIES || !hasCode(error, STRIPE_SLOW)) throw error;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }
}
