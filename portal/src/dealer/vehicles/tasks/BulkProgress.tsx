import { LinearProgress } from '@mui/material';

export function BulkProgress({ percent }: { percent: number | null }) {
  if (percent === null) return null;
  return (
    <LinearProgress
      aria-label="Changing vehicles"
      variant={percent > 0 ? 'determinate' : 'indeterminate'}
      value={percent}
      sx={{ width: '100%' }}
    />
  );
}
