import { useQueryClient } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { refresh } from '../../shared/api/query-client';

/** For after a change: refetches its resources and the audit log, then shows a success toast. */
export function useRefreshAndNotify(...resources: string[]): (message?: string) => Promise<void> {
  const queryClient = useQueryClient();
  const notify = useNotify();
  return async (message) => {
    void refresh(queryClient, 'audit-events');
    await Promise.all(resources.map((resource) => refresh(queryClient, resource)));
    if (message) notify(message, { type: 'success' });
  };
}
