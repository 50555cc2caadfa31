import type { CurrentUser, Permission } from '@forecourt/contracts';
import { createContext, use } from 'react';
import { gateOf } from './session';

export const CurrentUserContext = createContext<CurrentUser | null>(null);

export function useCurrentUser(): CurrentUser {
  const user = use(CurrentUserContext);
  if (!user) throw new Error('useCurrentUser needs a <Guard> above it.');
  return user;
}

/** Only for hiding what cannot be done. The server decides. */
export function useCan(permission: Permission): boolean {
  return useCurrentUser().permissions.includes(permission);
}

/** As `useCan`, for what a closed gate rules out as well. */
export function useCanTrade(permission: Permission): boolean {
  const user = useCurrentUser();
  return useCan(permission) && gateOf(user) === null;
}
