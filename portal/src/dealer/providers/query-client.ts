import { memoryStore } from 'react-admin';
import { createQueryClient, refresh } from '../../shared/api/query-client';
import { session } from '../session/session';

export const queryClient = createQueryClient();

/** Where react-admin remembers a list's search, sort and page. */
export const store = memoryStore();

session.onOwnerChange(() => {
  queryClient.clear();
  store.reset();
});

// react-admin caches the identity and the answers of canAccess, and both follow from the user.
let cachedFor = session.get()?.user;
session.subscribe(() => {
  const user = session.get()?.user;
  if (user === cachedFor) return;
  cachedFor = user;
  // Removed, since a list that opens on an outdated "no" would leave before hearing the new answer.
  queryClient.removeQueries({ queryKey: ['auth'], type: 'inactive' });
  if (user) void refresh(queryClient, 'auth');
});
