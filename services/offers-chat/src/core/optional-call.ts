import { log, waitAtMost } from '@forecourt/platform';

const WAIT_MS = 1000;

/** For a call that an offer can do without, so that a slow or failing service does not hold it up. */
export function optionalCall<Result>(call: Promise<Result>): Promise<Result | undefined> {
  const caught = call.catch((err: unknown) => {
    log.warn({ err }, 'An offer goes on without the answer of another service');
    return undefined;
  });
  return waitAtMost(WAIT_MS, caught, () => undefined);
}
