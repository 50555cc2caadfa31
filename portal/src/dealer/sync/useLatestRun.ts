import type { FeedRun, FeedRunStatus } from '@forecourt/contracts';
import { useQuery } from '@tanstack/react-query';
import { useDataProvider, type NotificationType } from 'react-admin';
import { useCanTrade } from '../account/current-user';

const POLL_MS = { underWay: 1000, idle: 60_000 };

export const RUN_SEVERITY = {
  queued: 'info',
  running: 'info',
  held: 'warning',
  applied: 'success',
  failed: 'error',
} satisfies Record<FeedRunStatus, NotificationType>;

export function isUnderWay(run: FeedRun | null | undefined): boolean {
  return run?.status === 'queued' || run?.status === 'running';
}

/** The dealership's latest feed run, or null if it has never synced. */
export function useLatestRun() {
  const dataProvider = useDataProvider();
  return useQuery({
    queryKey: ['feed-runs', 'latest'],
    enabled: useCanTrade('feeds'),
    async queryFn() {
      const { data } = await dataProvider.getList<FeedRun>('feed-runs', {
        pagination: { page: 1, perPage: 1 },
        sort: { field: 'createdAt', order: 'DESC' },
        filter: {},
      });
      return data[0] ?? null;
    },
    refetchInterval: ({ state }) => (isUnderWay(state.data) ? POLL_MS.underWay : POLL_MS.idle),
  });
}
