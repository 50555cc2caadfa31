import { formatCount, formatNumber, type FeedProgress, type FeedRun } from '@forecourt/contracts';
import { LinearProgress, Stack } from '@mui/material';

export function RunProgress({ run: { message, progress } }: { run: FeedRun }) {
  const percent = progress?.total ? Math.min(100, (100 * progress.done) / progress.total) : null;
  return (
    <Stack sx={{ gap: 1 }}>
      <div className="spread">
        <p role="status">{message}</p>
        {progress && <p className="muted">{describeProgress(progress)}</p>}
      </div>
      <LinearProgress
        // Otherwise the bar would slide back as the next step begins.
        key={progress?.step}
        aria-label="Progress of the run"
        {...(percent !== null && { variant: 'determinate', value: percent })}
        sx={{ height: 6, borderRadius: 1 }}
      />
    </Stack>
  );
}

function describeProgress({ done, total }: FeedProgress): string {
  if (total) return `${formatNumber(done)} of ${formatNumber(total)}`;
  return done > 0 ? `${formatCount(done, 'row')} so far` : '';
}
