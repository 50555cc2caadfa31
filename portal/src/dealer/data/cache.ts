import { memoryStore } from 'react-admin';
import { hasStatus } from '../../shared/api/api-error';
import { createQueryClient } from '../../shared/api/query-client';
import { recheckStanding, session } from '../account/session';

export const queryClient = createQueryClient((error) => {
  if (hasStatus(error, 403)) recheckStanding();
});

/** Where react-admin remembers a list's search, sort and page. */
export const store = memoryStore();

session.onOwnerChange(() => {
  queryClient.clear();
  store.reset();
});
