import { closedGate, type CurrentUser, type Gate } from '@forecourt/contracts';

/** What keeps the dealership from trading, or null. */
export function gateOf(user: CurrentUser): Gate | null {
  return closedGate({ ...user, subscriptionStatus: user.subscriptionMeta.status });
}
