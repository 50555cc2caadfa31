import type { FeedRun } from '@forecourt/contracts';
import { Button } from '@mui/material';
import { TimeAgo } from '../../shared/ui/TimeAgo';
import { useDealerProvider } from '../providers/data-provider';
import { useCurrentUser } from '../session/current-user';
import { hasChangedVehicles, isInProgress } from './run-status';
import { RunCounts, RunProblems } from './RunFigures';
import { RunLink } from './RunLink';
import { nounFor, RunOutcome } from './RunOutcome';
import { RunProgress } from './RunProgress';
import { useFeedMutation } from './useFeedMutation';

export function RunReport({ run, onLeave }: { run: FeedRun; onLeave: () => void }) {
  const dataProvider = useDealerProvider();
  const { isSyncOn } = useCurrentUser();
  const syncNow = useFeedMutation(dataProvider.syncNow);
  const apply = useFeedMutation(dataProvider.applyRun);
  const title = `Latest ${nounFor(run)}`;

  return (
    <section className="stack" aria-label={title}>
      <div className="spread">
        <div>
          <h3>{title}</h3>
          <p className="muted">
            Started <TimeAgo time={run.createdAt} />
          </p>
        </div>
        {isSyncOn && (
          <Button
            variant="outlined"
            disabled={isInProgress(run)}
            loading={syncNow.isPending}
            onClick={() => syncNow.mutate()}
          >
            Sync now
          </Button>
        )}
      </div>
      {isInProgress(run) ? (
        <>
          <RunProgress run={run} />
          <p className="muted">You can close this window; the {nounFor(run)} carries on.</p>
        </>
      ) : (
        <RunOutcome run={run}>
          {run.counts.rows > 0 || run.status !== 'failed' ? (
            <RunLink run={run} onClick={onLeave} />
          ) : null}
          {run.status === 'held' && (
            <Button variant="outlined" loading={apply.isPending} onClick={() => apply.mutate(run)}>
              Apply it anyway
            </Button>
          )}
        </RunOutcome>
      )}
      {hasChangedVehicles(run) && <RunCounts counts={run.counts} />}
      {run.problems.length > 0 && <RunProblems run={run} />}
    </section>
  );
}
