import type { FeedRun } from '@forecourt/contracts';
import { RunProblems } from '../../sync/RunFigures';
import { DownloadButton } from '../../../backoffice/ui/DownloadButton';
import { feedActions } from '../actions';

/** Shown only when there are more than the refused rows that are `listed`, such as unreadable values. */
export function Problems({ run, listed = 0 }: { run: FeedRun; listed?: number }) {
  if (run.problems.length <= listed) return null;
  return (
    <div className="panel stack">
      <RunProblems run={run} />
      {listed === 0 && run.counts.rejected > 0 && (
        <div>
          <DownloadButton download={() => feedActions.downloadRefused(run.id)}>
            Download the refused rows
          </DownloadButton>
        </div>
      )}
    </div>
  );
}
