import type { FeedRun } from '@forecourt/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { useShowController } from 'react-admin';
import { formatMoment, joinFacts } from '../../../shared/format';
import { BackLink } from '../../../shared/ui/BackLink';
import { Badge } from '../../../shared/ui/Badge';
import { Loaded } from '../../../shared/ui/Loaded';
import { Notice } from '../../../shared/ui/Notice';
import { PageTitle } from '../../../shared/ui/PageTitle';
import { RECORD_QUERY } from '../../../backoffice/data/record-query';
import { paths } from '../../paths';
import { refreshUser } from '../../session/lifecycle';
import { hasChangedVehicles, isInProgress, isWaiting, ACTIVE_POLL_MS } from '../../sync/run-status';
import { RunCounts } from '../../sync/RunFigures';
import { RunProgress } from '../../sync/RunProgress';
import { badgeOf, nameOf, originOf } from '../run-labels';
import { entriesOf } from './Entries';
import { Result } from './Result';
import { Review } from './Review';

const MISSING_RUN = (
  <Notice title="This run is not in your history">
    It may be too old to be kept, or belong to another dealership.
  </Notice>
);

/** Often enough to notice that a newer run has set a preview aside. */
const IDLE_POLL_MS = 30_000;

export default function FeedRunShow() {
  const {
    record: data,
    error,
    refetch,
  } = useShowController<FeedRun>({
    queryOptions: {
      ...RECORD_QUERY,
      // Its own cache key, so that the list's older copy of the run is never shown.
      meta: { isFresh: true },
      refetchInterval: ({ state }) => (isInProgress(state.data) ? ACTIVE_POLL_MS : IDLE_POLL_MS),
    },
  });
  return (
    <div className="stack">
      <BackLink to={paths.import}>Back to Import</BackLink>
      <Loaded query={{ data, error, refetch }} subject="run" missing={MISSING_RUN}>
        {(run) => <Run key={run.id} run={run} />}
      </Loaded>
    </div>
  );
}

function Run({ run }: { run: FeedRun }) {
  const queryClient = useQueryClient();

  // A run that has changed may have been read again, which makes its cached entries wrong.
  const previous = useRef(run);
  useLayoutEffect(() => {
    if (previous.current !== run) void queryClient.resetQueries({ queryKey: [entriesOf(run.id)] });
    previous.current = run;
  }, [run, queryClient]);

  // An undo turns sync off, and the sync modal reads that from the current user.
  useEffect(() => {
    if (run.status === 'undone') refreshUser();
  }, [run.status]);

  return (
    <>
      <PageTitle>{`${nameOf(run)} · Import`}</PageTitle>
      <div className="spread">
        <div>
          <h1>{nameOf(run)}</h1>
          <p className="muted">{joinFacts(originOf(run), formatMoment(run.createdAt))}</p>
        </div>
        <Badge {...badgeOf(run)} />
      </div>
      <Stage run={run} />
    </>
  );
}

function Stage({ run }: { run: FeedRun }) {
  // The buttons are at the foot of a long page, and what came of pressing one is at its top.
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [run.status, run.hasQuestions]);

  if (!isInProgress(run)) return isWaiting(run) ? <Review run={run} /> : <Result run={run} />;
  return (
    <div className="panel stack">
      <RunProgress run={run} />
      {hasChangedVehicles(run) && <RunCounts counts={run.counts} />}
      <p className="muted">
        You can leave this page. The run carries on, and is kept in the history.
      </p>
    </div>
  );
}
