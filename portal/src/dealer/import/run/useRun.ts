import type { FeedRun } from '@forecourt/contracts';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { recheckStanding } from '../../account/session';
import { isUnderWay, UNDER_WAY_POLL_MS } from '../../sync/run-status';
import { feedActions } from '../actions';

/** Often enough to notice that a newer run has set a preview aside. */
const RESTING_POLL_MS = 30_000;

export const entriesOf = (runId: string) => `feed-runs/${runId}/entries`;

export function useRun(runId: string) {
  const queryClient = useQueryClient();
  const key = ['feed-runs', 'one', runId];
  const query = useQuery({
    queryKey: key,
    async queryFn() {
      const before = queryClient.getQueryData<FeedRun>(key);
      const run = await feedActions.run(runId);
      // Between two looks it may have been read again, and the entries in the cache be wrong.
      if (before && JSON.stringify(before) !== JSON.stringify(run)) {
        void queryClient.resetQueries({ queryKey: [entriesOf(runId)] });
      }
      return run;
    },
    refetchInterval: ({ state }) => (isUnderWay(state.data) ? UNDER_WAY_POLL_MS : RESTING_POLL_MS),
  });

  // An undo turns sync off, and the sync modal reads that from the current user.
  const isUndone = query.data?.status === 'undone';
  useEffect(() => {
    if (isUndone) recheckStanding();
  }, [isUndone]);

  return query;
}
