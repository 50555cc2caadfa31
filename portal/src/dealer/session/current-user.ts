import type { CurrentUser } from '@forecourt/contracts';
import { createContext, use } from 'react';
import { gateOf } from './gate';

export const CurrentUserContext = createContext<CurrentUser | null>(null);

export function useCurrentUser(): CurrentUser {
  const user = use(CurrentUserContext);
  if (!user) throw new Error('useCurrentUser needs a <Guard> above it.');
  return user;
}

/** Whether the dealership is waiting for approval or a subscription. */
export function useIsGated(): boolean {
  return gateOf(useCurrentUser()) !== null;
}
