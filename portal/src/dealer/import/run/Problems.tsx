import type { FeedRun } from '@forecourt/contracts';
import { RunProblems } from '../../sync/RunFigures';

/** Shown only when there are more than the refused rows that are `listed`, such as unreadable values. */
export function Problems({ run, listed = 0 }: { run: FeedRun; listed?: number }) {
  if (run.problems.length <= listed) return null;
  return (
    <div className="panel">
      <RunProblems run={run} />
    </div>
  );
}
