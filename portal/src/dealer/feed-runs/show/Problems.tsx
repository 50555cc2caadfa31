import type { FeedRun } from '@forecourt/contracts';
import { DownloadButton } from '../../components/DownloadButton';
import { useDealerProvider } from '../../providers/data-provider';
import { RunProblems } from '../../sync/RunFigures';

/** Hidden when every problem is one of the `listed` refused rows. */
export function Problems({ run, listed = 0 }: { run: FeedRun; listed?: number }) {
  const dataProvider = useDealerProvider();
  if (run.problems.length <= listed) return null;
  return (
    <div className="panel stack">
      <RunProblems run={run} />
      {listed === 0 && run.counts.rejected > 0 && (
        <div>
          <DownloadButton download={() => dataProvider.downloadRefusedRows(run.id)}>
            Download the refused rows
          </DownloadButton>
        </div>
      )}
    </div>
  );
}
