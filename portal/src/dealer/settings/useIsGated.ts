import { useCurrentUser } from '../account/current-user';
import { gateOf } from '../account/session';

/** A gated dealership can take access away, but cannot hand any out. */
export function useIsGated(): boolean {
  return gateOf(useCurrentUser()) !== null;
}
