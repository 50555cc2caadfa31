import type { CurrentUser } from '@forecourt/contracts';
import { createContext, use } from 'react';

export const CurrentUserContext = createContext<CurrentUser | null>(null);

export function useCurrentUser(): CurrentUser {
  const user = use(CurrentUserContext);
  if (!user) throw new Error('useCurrentUser needs a <Guard> above it.');
  return user;
}
