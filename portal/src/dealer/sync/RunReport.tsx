import type { FeedRun } from '@forecourt/contracts';
import { Alert, AlertTitle, Button, LinearProgress } from '@mui/material';
import { TimeAgo } from '../../shared/ui/TimeAgo';
import { useCurrentUser } from '../account/current-user';
import { useActions } from '../data/data-provider';
import { RunCounts, RunProblems } from './RunFigures';
import { isUnderWay, RUN_SEVERITY } from './useLatestRun';
import { useSyncAction } from './useSyncAction';

export function RunReport({ run }: { run: FeedRun }) {
  const { isSyncOn } = useCurrentUser();
  const actions = useActions();
  const syncNow = useSyncAction(() => actions.syncNow());

  return (
    <section className="stack" aria-label="Latest sync">
      <div className="spread">
        <div>
          <h3>Latest sync</h3>
          <p className="muted">
            Started <TimeAgo time={run.createdAt} />
          </p>
        </div>
        {isSyncOn && (
          <Button
            variant="outlined"
            disabled={isUnderWay(run)}
            loading={syncNow.isPending}
            onClick={() => syncNow.mutate()}
          >
            Sync now
          </Button>
        )}
      </div>
      <Outcome run={run} />
      {run.status !== 'failed' && <RunCounts counts={run.counts} />}
      {run.problems.length > 0 && <RunProblems run={run} />}
    </section>
  );
}

function Outcome({ run }: { run: FeedRun }) {
  const severity = RUN_SEVERITY[run.status];
  switch (run.status) {
    case 'queued':
    case 'running':
      return (
        <div className="stack" role="status">
          <LinearProgress aria-label="Sync in progress" sx={{ borderRadius: 1 }} />
          <p>{run.message} You can close this window; the sync carries on.</p>
        </div>
      );
    case 'applied':
      return <Alert severity={severity}>{run.message}</Alert>;
    case 'held':
      return (
        <Alert severity={severity}>
          <AlertTitle>This sync is waiting for you</AlertTitle>
          <p>{run.message}</p>
          <ApplyButton runId={run.id} />
        </Alert>
      );
    case 'failed':
      return (
        <Alert severity={severity}>
          <AlertTitle>The sync failed</AlertTitle>
          {run.message}
        </Alert>
      );
  }
}

function ApplyButton({ runId }: { runId: string }) {
  const actions = useActions();
  const apply = useSyncAction(() => actions.applyFeedRun(runId));
  return (
    <Button
      variant="contained"
      color="warning"
      loading={apply.isPending}
      onClick={() => apply.mutate()}
      sx={{ mt: 1.5 }}
    >
      Apply it anyway
    </Button>
  );
}
